import json
import os
import subprocess
import sys

import pytest

from doublesix_tools.cli import COMMANDS, main


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_explains_itself(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: doublesix {command}")


@pytest.mark.parametrize("words", [[], ["dance"], ["replay"], ["serve", "--port", "65536"]])
def test_a_wrong_command_line_prints_the_usage(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert capsys.readouterr().err.startswith("usage: doublesix")


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_file_that_cannot_be_read_is_named(name, tmp_path, capsys):
    assert main(["replay", str(tmp_path / name)]) == 1
    assert str(tmp_path / name) in capsys.readouterr().err


def test_a_reader_that_has_gone_causes_no_complaint(tmp_path):
    record = tmp_path / "match.json"
    record.write_text(json.dumps({"format": 1, "preset": "draw", "seats": 2, "rounds": []}))
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "doublesix_tools", "replay", record]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
