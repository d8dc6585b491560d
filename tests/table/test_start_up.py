import os
import subprocess
import sys

NEEDED = {"chance", "coach", "layouts", "masks", "players"}  # of `coach`, only its constants


def test_the_worker_starts_without_the_search_the_coach_or_the_puzzles():
    script = "import sys, doublesix_table.session; print(*sys.modules)"
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=paths, text=True).split()
    of_the_ai = {name.partition(".")[2] for name in loaded if name.startswith("doublesix_ai.")}
    assert of_the_ai <= NEEDED
