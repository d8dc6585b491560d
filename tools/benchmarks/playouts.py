"""Playouts a second in the lanes against a net's, from the same position of Partners, in one run.

python tools/benchmarks/playouts.py [--pyodide]
"""

import subprocess
import sys
import time
from collections.abc import Generator
from pathlib import Path
from typing import TypeVar

from doublesix import new_match
from doublesix_ai.chance import Chance
from doublesix_ai.inference.beliefs import Beliefs
from doublesix_ai.inference.guesses import guess_worlds
from doublesix_ai.kernel.playouts import by_policy
from doublesix_ai.kernel.position import NO_TARGET, retrace
from doublesix_ai.lanes.dealing import Dealer
from doublesix_ai.lanes.playouts import play_out
from doublesix_ai.lanes.policy import policy_for
from doublesix_ai.lanes.reading import read
from doublesix_ai.net import files
from doublesix_ai.net.scoring import Net

T = TypeVar("T")
NEEDS = (NO_TARGET, NO_TARGET)
UNDER_NODE = """
const [runtime, checkout] = process.argv.slice(1);
const { loadPyodide } = await import(runtime);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/checkout", checkout);
pyodide.runPython("import sys; sys.path += ['/checkout/engine', '/checkout/tools/benchmarks']");
pyodide.runPython("import playouts; playouts.main()");
"""


def result_of(work: Generator[None, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def main() -> None:
    match = new_match("partners", 4, "playouts")
    view = match.play(match.legal_moves()[0]).view(0)
    *_, (position, _) = retrace(view)
    net = Net(*files.read(files.FOLDER / "partners-4.bin"), view.rules)
    policy = policy_for(view.rules)

    def by_net(seed: int) -> float:
        worlds = list(result_of(guess_worlds(view, Chance(seed), 500, 0)))
        began = time.process_time()
        for world in worlds:
            by_policy(net, position, world, None, NEEDS)
        return len(worlds) / (time.process_time() - began)

    def in_lanes(width: int) -> float:
        hands = Dealer(Beliefs(view)).deal(width, Chance(0))
        rounds, _ = result_of(read(view, hands, (1 << width) - 1, width, policy))
        began = time.process_time()
        result_of(play_out(rounds, None, policy, position.pay, NEEDS))
        return width / (time.process_time() - began)

    # The best of a few, since caches start cold and other work only slows a run.
    slow = max(map(by_net, range(5)))
    print(f"the net: {slow:,.0f} a second")
    for width in (4_096, 16_384, 32_768):
        fast = max(in_lanes(width) for _ in range(5))
        print(f"{width:,} lanes: {fast:,.0f} a second, {fast / slow:.0f}x")


def in_pyodide() -> None:
    from sitebuild import vendor
    from sitebuild.common import node_program

    runtime = (vendor.node_modules() / "pyodide/pyodide.mjs").as_uri()
    script = "--input-type=module", "--eval", UNDER_NODE
    subprocess.run([node_program(), *script, runtime, Path(__file__).parents[2]], check=True)


if __name__ == "__main__":
    (in_pyodide if "--pyodide" in sys.argv else main)()
