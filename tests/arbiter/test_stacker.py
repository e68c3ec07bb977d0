from random import Random

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from hybrid_ie import HybridIEError
from hybrid_ie.arbiter import Arbiter, Submission
from hybrid_ie.arbiter.fitting import fit_arbiter, logistic
from hybrid_ie.core.document import Document
from hybrid_ie.scoring import score
from hybrid_ie_eval.measures import calibration


@pytest.fixture(scope="module")
def submissions(councils):
    """A sure encoder that clips nine subjects in ten, which the consensus believes, and an LLM that is right."""
    random = Random(0)

    def clipped(span):
        wrong = span.label == "SUBJECT" and random.random() < 0.9
        return span.model_copy(update={"start": span.start + 1, "text": span.text[1:]}) if wrong else span

    return {
        item.id: [
            Submission(member=kind, kind=kind, spans=spans, answered=[(0, len(item.text))])
            for kind, spans in (("encoder", list(map(clipped, item.spans))), ("llm", item.spans))
        ]
        for item in councils
    }


@pytest.fixture(scope="module")
def held(councils):
    return [item for item in councils if item.domain != "Bouro" and item.meeting[-1] in "01"]


@pytest.fixture(scope="module")
def arbiter(councils, held, submissions, task):
    return fit_arbiter([item for item in councils if item.domain != "Bouro" and item not in held], submissions, task)


def test_it_learns_whom_to_believe_and_how_much(arbiter, held, submissions, task):
    stacked, agreed = (
        {item.id: arbiter.settle(item, submissions[item.id], task, use).spans for item in held}
        for use in (None, "voting")
    )
    assert score(held, agreed).exact.labels["SUBJECT"].f1 < 0.5
    assert score(held, stacked).exact.micro_f1 == 1
    assert calibration(held, stacked).error < 0.1 < calibration(held, agreed).error


def test_a_rare_label_is_left_to_the_consensus(arbiter, held, submissions, task):
    fitted = arbiter.stackers[0].weights
    stacked, agreed = (
        [
            s
            for item in held
            for s in arbiter.settle(item, submissions[item.id], task, use).spans
            if s.label not in fitted
        ]
        for use in ("stacker", "voting")
    )
    assert stacked == agreed != []


@pytest.mark.parametrize(("domain", "name"), [("Alvor", "stacker"), (" COJA", "stacker"), ("Bouro", "voting")])
def test_a_named_domain_chooses_the_arbiter(arbiter, held, submissions, task, domain, name):
    item = held[0]
    assert arbiter.settle(Document(id="a", text=item.text, domain=domain), submissions[item.id], task).arbiter == name


def test_an_unnamed_domain_is_judged_from_the_text(arbiter, councils, held, submissions, task):
    def stacked(items):
        documents = {item.id: Document(id="a", text=item.text) for item in items}
        return np.mean([arbiter.settle(documents[id], submissions[id], task).arbiter == "stacker" for id in documents])

    assert stacked([item for item in councils if item.domain == "Bouro"]) < 0.05 < stacked(held)


def test_the_consensus_decides_where_a_member_did_not_answer(arbiter, held, submissions, task):
    item = next(item for item in held if item.spans)
    encoder, llm = submissions[item.id]
    for answered, name in (([], "voting"), ([(len(item.text), len(item.text) + 1)], "stacker")):
        verdict = arbiter.settle(item, [encoder, llm.model_copy(update={"spans": [], "answered": answered})], task)
        assert [span.text for span in verdict.spans] == [span.text for span in encoder.spans]
        assert verdict.arbiter == name


def test_it_is_stored_as_plain_data_with_a_version(arbiter, tmp_path):
    arbiter.write(tmp_path)
    assert Arbiter.read(tmp_path) == arbiter
    (tmp_path / "arbiter.json").write_text('{"format_version": 2}')
    with pytest.raises(HybridIEError, match="later version"):
        Arbiter.read(tmp_path)


def test_the_regression_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(200, 5))
    targets = inputs @ random.normal(size=5) + random.normal(size=200) > 0
    expected = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8).fit(inputs, targets).coef_[0]
    assert logistic(inputs, targets, np.zeros(5), np.full(5, 2.0)) == pytest.approx(expected, abs=1e-4)
