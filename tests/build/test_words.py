"""The build's step for words, on a site of a few lines."""

import json

import pytest

from sitebuild.common import BuildError
from sitebuild.words import compile_words
from sitebuild.words.command import update

TABLE, MENU = (f"web/doublesix_page/screens/{name}/{name}.py" for name in ("table", "menu"))
SOURCES = {
    "web/app/manifest.webmanifest": '{"name": "Six", "short_name": "Six", "description": "Tiles"}',
    "web/launch.js": 'fail(t("Try again"));',
    TABLE: "def say(name, n):\n"
    "    _('{name} passed.', name=name), ngettext('{count} tile', '{count} tiles', n)\n",
    MENU: "GAME = N_('Draw', 'game')\n",
    "lobby/web/doublesix_online/hall.py": "def say(): _('Lobby')\n",
    "engine/doublesix/english.py": "NEEDS = Wording('needs', 'needs a {numbers:or}')\n",
}
SPANISH = """Six => Seis
Tiles => Fichas
Try again => Otra vez
Double Six needs JavaScript. => Hace falta JavaScript.
{name} passed. => {name} pasó.
{count} tile => una ficha | {count} fichas
Draw => Con robo
Lobby => Sala
needs a {numbers:or} => pide un {numbers:or}""".splitlines()
TWO_FORMS = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr("sitebuild.words.messages.SCRIPTS", {})
    for path, text in (SOURCES | {"web/locales/es/start.po": TWO_FORMS}).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    assert update(tmp_path, "es", SPANISH) == []
    return tmp_path


def spanish(root, online=False):
    return json.loads(compile_words(root, online).catalogues["words-es.json"])


def po_files(root):
    return {path.stem: path.read_text("utf-8") for path in root.glob("web/locales/es/*")}


def test_each_part_of_the_site_gets_its_own_words(root):
    assert spanish(root) == {
        "messages": {
            "{name} passed.": "{name} pasó.",
            "{count} tile": {"one": "una ficha", "other": "{count} fichas"},
            "game\x04Draw": "Con robo",
        },
        "code": "es",
        "phrases": {"needs": "pide un {numbers:or}"},
    }
    assert spanish(root, online=True)["messages"]["Lobby"] == "Sala"
    words = compile_words(root, online=False)
    assert json.loads(words.catalogues["words-en.json"])["messages"] == {}
    assert words.languages["es"]["words"]["Try again"] == "Otra vez"
    assert json.loads(words.manifests["manifest.es.webmanifest"])["description"] == "Fichas"
    assert '<p lang="es">Hace falta JavaScript.</p>' in words.no_script


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('"{name} pasó."', '""', "has no translation"),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', "has no translation"),
        ("{name} pasó", "{nombre} pasó", "placeholders: name"),
        ("{name} pasó", "Pasó", "placeholders: name"),
        ("{name} pasó", "{name pasó", "unmatched brace"),
        ('"{count} fichas"', '"fichas"', "placeholders: count"),
        ('"una ficha"', '""', "needs 2 forms"),
        ("pide un {numbers:or}", "pide un {numbers}", "placeholders: numbers:or"),
        ('msgstr "Con robo"', "Con robo", "cannot be read"),
    ],
)
def test_a_missing_or_mismatched_translation_fails_the_build(root, right, wrong, fault):
    for path in root.glob("web/locales/es/*"):
        path.write_text(path.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(BuildError, match=fault):
        compile_words(root, online=False)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def say(n): _(f'{n} left')", "plain text"),
        ("def say(n): _('Won' if n else 'Lost')", "plain text"),
        ("def say(n): _('{name} won', who=n)", r"nothing is given for \{name\}"),
        ("def say(pairs): [_('Won') for _, n in pairs]", "hides the function"),
        ("TITLE = _('Menu')", "as the module loads"),
    ],
)
def test_a_call_that_could_not_be_translated_fails_the_build(root, source, fault):
    (root / MENU).write_text(source)
    with pytest.raises(BuildError, match=rf"menu\.py:1: .*{fault}"):
        compile_words(root, online=False)


def test_entries_follow_their_calls(root):
    before = po_files(root)
    assert sorted(before) == ["doublesix", "launcher", "menu", "online", "table"]
    assert (update(root), po_files(root)) == ([], before)
    (root / MENU).write_text("def say(name): _('{name} passed.', name=name), _('Play')")
    (lacking,) = update(root, check=True)
    assert lacking.endswith(" Play  [es/menu]")
    assert po_files(root) == before
    assert update(root, "es", [lacking.split()[0] + " => Jugar"]) == []
    after = po_files(root)
    assert [name for name in after if "pasó" in after[name]] == ["shared"]
    assert "Jugar" in after["menu"]
    assert "Con robo" not in "".join(after.values())
