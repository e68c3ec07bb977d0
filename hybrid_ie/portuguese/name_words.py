"""Folded word lists that tell a person's name from the capitalised words around it."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


GIVEN_NAMES = _words("""
    abel abilio acacio adelaide adelina adelino ademir adriana adriano afonso agostinho aida albano albertina alberto
    albino alcina alda alexandra alexandre alfredo alice aline alvaro amadeu amanda amelia americo amilcar ana anabela
    anderson andre andreia angela angelo anibal antonia antonio aparecida arlindo armando armenio arminda armindo
    arnaldo artur augusto barbara beatriz benedito bernardo bruna bruno camila candida carina carla carlos carolina
    catarina catia cecilia celeste celia celso cesar cidalia clara claudia claudio cristiana cristiano cristina daniel
    daniela david debora delfim diana diego dina dinis diogo domingos dora dulce edgar edite edson eduarda eduardo elisa
    elisabete elsa emanuel emilia emilio ernesto eugenia eugenio eva fabio fatima felipe fernanda fernando filipa filipe
    filomena flavio francisca francisco frederico gabriel gabriela geraldo gil gilberto goncalo graca guilherme gustavo
    helder helena helio henrique herminio horacio hugo humberto idalina ilda ilidio ines irene isabel ivo ivone jacinto
    jaime jair joana joao joaquim joaquina joel jorge jose julia juliana julio lara laura leandro leonardo leonel leonor
    lidia liliana lucas lucia luciana luciano lucilia luis luisa luiz lurdes madalena mafalda manuel manuela marcelo
    marcia marcio marco marcos margarida maria mariana marina mario marisa marlene marta mateus matilde mauricio miguel
    monica natalia nelson nuno octavio odete olga orlando oscar osvaldo patricia paula paulo pedro rafael raquel raul
    regina renata renato ricardo rita roberto rodrigo rogerio ronaldo rosa rui rute salvador samuel sandra sara
    sebastiao serafim sergio silvia silvio simao simone sofia sonia susana tania telma telmo teresa thiago tiago tomas
    valter vanda vanessa vania vasco vera victor vitor wagner wilson
""")
SURNAMES = _words("""
    abreu aguiar albuquerque almeida alves amaral amorim andrade antunes araujo assuncao azevedo baptista barbosa barros
    bastos batista borges braga branco brito cabral caetano campos cardoso carneiro carvalho castro coelho conceicao
    correia costa couto cruz cunha dias domingues duarte esteves faria fernandes ferreira figueiredo fonseca freitas
    garcia gaspar gomes goncalves gouveia guerreiro henriques jesus leal leite lemos lima lopes loureiro lourenco macedo
    machado magalhaes maia marques martins matos medeiros melo mendes meneses menezes mesquita miranda monteiro morais
    moreira mota moura nascimento neto neves nogueira nunes oliveira pacheco paiva pereira pinheiro pinho pinto pires
    queiros ramos raposo reis ribeiro rocha rodrigues sa sampaio santos seixas serra silva silveira simoes soares sousa
    souza tavares teixeira teles torres valente vasconcelos vaz vieira
""")
PARTICLES = _words("de da do das dos d del di van von")
#: Where a council meets. It often bears a name.
VENUES = _words("sala salao edificio pacos sede plenario palacio casa auditorio")
TITLES = re.compile(
    r"(?:sr|srs|sras?|senhora?|senhor[ea]s|dra?s?|doutora?|doutor[ea]s|eng[oa]?|engenheir[oa]|arqt?[oa]?|arquitec?t[oa]"
    r"|profa?|professora?|enf[oa]?|enfermeir[oa]|ex\.?m[oa]s?|excelentissim[oa]s?|lic|licenciad[oa]|mestre|dona|d(?=\.)"
    r"|padre|pastora?|coronel|major|cidada[os]*)(?![^\W\dºª])(?:\.?[ºª°]s?|\.[oa]s?\b)?\.?"
)
#: Starts the name of a place, building, body or event, which may go on with a person's.
NAMED_AFTER_PEOPLE = re.compile(
    r"sao|sant[oa]|(?:cidade|municipio|concelho|freguesia|distrito|localidade|comunidade|vila|parque|jardim|ponte|rotula"
    r"|escola|colegio|creche|emei|emef|agrupamento|hospital|posto|lar|asilo|ginasio|pavilhao|estadio|museu|teatro"
    r"|biblioteca|auditorio|edificio|igreja|capela|paroquia|premio|empresa|firma|loja|instituto|fundacao"
    r"|torneio|trofeu)s?"
)
#: Follows the name of a firm.
LEGAL_FORMS = _words("& lda ltda limitada unipessoal eireli epp")
#: Introduces someone who is there for a matter of their own.
PRIVATE_PARTS = re.compile(
    r"(?:municipe|requerente|cidada|cidadao|eleitor|alun[oa]|atleta|amig[oa]|funcionari[oa]|trabalhador|servidor"
    r"|morador|proprietari[oa]|candidat[oa]|filh[oa]|espos[oa]|marido|pai|mae|familia|falecid[oa]|vizinh[oa])(?:a|s|as|es)?"
)
OPENS_A_PHRASE = _words("o a os as ao aos para por pelo pela pelos pelas com que sobre")
# They stand between the names of a list and say nothing of their own.
FILLERS = PARTICLES | _words("""
    o a os as e ao aos pelo pela pelos pelas por com bem como assim ainda tambem igualmente seguinte seguintes saber
    respetivamente respectivamente nomeadamente designadamente qualidade na no nas nos em todos ambos ambas seu sua seus
    eleito eleita eleitos eleitas efetivo efetivos efectivos suplente municipal municipais reuniao sessao nome nomes
    bancada bancadas grupo grupos representacao cargo partido esta nesta desta neste deste mesa legal
""")
COMMON_WORDS = _words("""
    abaixo aberta abertura acta agenda ano antes apos assunto assuntos ata ate cada cinco composicao contra
    convocatoria data demais depois dez dia dois duas durante ele ela encerramento entre era eram essa esse esteve
    estiveram este eu expediente extraordinaria favor fez fim fls foi foram forma ha havia hora horas inicio isso ja
    junto lei lhe lista local logo mais mandato mas mes mesma mesmo mil minuta minutos motivo motivos municipio nada
    nao nenhum nenhuma nove numero oito onde ordem ordinaria ou outro outros pag pagina para pedido periodo ponto
    pontos pra presidencia primeiro privada proposta publica publico qual quais quando quatro que quem quorum
    realizada restantes se segundo seis sem sendo ser sete sido sim sob sobre solene tendo ter termos teve todas
    trabalhos tres um uma vez vinte voto votos
""")
_COMMON_ENDING = re.compile(r"(?:(?<!concei)(?<!assun)(?<!encarna)(?<!anuncia)cao|coes|amente|aram|eram|iram|\w\wou)$")


def may_be_name(word: str) -> bool:
    return word not in FILLERS and word not in COMMON_WORDS and not _COMMON_ENDING.search(word)
