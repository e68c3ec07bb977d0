"""What every writer of files shares: the record, the wording, the templates and the folder."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro

from hybrid_ie.site.continuity.addresses import Addressed
from hybrid_ie.site.folder import Folder
from hybrid_ie.site.options import Options
from hybrid_ie.site.record.model import Council
from hybrid_ie.site.record.tally import by_party, tally
from hybrid_ie.site.writing.phrases import Phrases

LISTS = {
    "divided": "divididas.html",
    "members": "membros.html",
    "meetings": "reunioes.html",
    "matters": "materias.html",
}
_WITH_A_FOLDER = ("orgaos/", "pessoas/")


def page(thing: Addressed | str, file: str = "index.html") -> str:
    """The path of a thing's page, or of another file in its folder."""
    address = thing if isinstance(thing, str) else thing.address
    return f"{address}/{file}" if address.startswith(_WITH_A_FOLDER) else f"{address}.html"


def year_page(year: str) -> str:
    return f"{year or 'sem-data'}.html"


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["page"] = page
_TEMPLATES.globals.update(lists=LISTS, tally=tally, by_party=by_party, year_page=year_page)


class Site:
    def __init__(self, councils: list[Council], options: Options, folder: Folder) -> None:
        self.councils, self.options, self.folder = councils, options, folder
        self.words = Phrases(options.language)
        self.title = options.title or self.words("product")
        self._rendered: dict[tuple[object, ...], str] = {}

    def render(self, path: str, template: str, council: Council | None = None, **values: object) -> str:
        """Links are relative, and name their file, so that they work from any host and from disk."""
        values |= {"site": self, "t": self.words, "options": self.options, "once": self._once}
        values |= {"path": path, "root": "../" * path.count("/"), "council": council, "menu": self._menu(council)}
        return _TEMPLATES.get_template(template).render(values)

    def write_page(self, path: str, template: str, council: Council | None = None, **values: object) -> None:
        self.folder.write(path, self.render(path, template, council, **values).encode())

    def _menu(self, council: Council | None) -> dict[str, str]:
        if len(self.councils) == 1:
            council = self.councils[0]
        if council:
            own = {page(council, file): kind for kind, file in LISTS.items() if kind != "matters" or council.matters}
        else:
            own = {"index.html": "bodies"}
        return {path: self.words(key) for path, key in own.items()}

    def _once(self, macro: Macro, *arguments: object) -> str:
        """For what many pages repeat. The arguments must be all that the macro's output depends on."""
        if (key := (macro.name, *arguments)) not in self._rendered:
            self._rendered[key] = macro(*arguments)
        return self._rendered[key]
