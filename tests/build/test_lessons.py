import gzip

import pytest

from sitebuild.common import ROOT, BuildError
from sitebuild.lessons import compile_lessons, lesson
from sitebuild.lessons.script import Play, Say, Watch
from sitebuild.lessons.scripts import SCRIPTS
from sitebuild.words import compile_words


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ((Play("4-1", "Go"), Say("Go")), "6-6, must be led"),
        ((Watch("6-6"), Say("Go")), "seat 0's turn"),
        ((Play("6-6", "Go"),), "must end with a Say"),
    ],
)
def test_a_script_that_cannot_be_played_fails_the_build(monkeypatch, steps, cause):
    monkeypatch.setitem(SCRIPTS, "block", SCRIPTS["block"]._replace(steps=steps))
    with pytest.raises(BuildError, match=f"“block”.*{cause}"):
        lesson("block", {"en": {"Go": "Go"}})


def test_only_the_first_lesson_weighs_on_the_start():
    words = compile_words(ROOT, online=False)
    lessons = compile_lessons(words.lessons)
    assert len(gzip.compress(lessons.module)) < 4000
    assert len(lessons.files) == len(SCRIPTS) - 1
    english = SCRIPTS["matador"].sentences[0]
    spanish = words.lessons["es"][english].encode()
    assert spanish in lessons.files["lesson-matador.json"]
    assert spanish not in lessons.module + words.catalogues["words-es.json"]
