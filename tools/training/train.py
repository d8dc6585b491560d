"""Retrains Master's nets by self-play: `python tools/training/train.py [NET ...]`.

It needs a C compiler with GCC's vector extensions, and nothing else.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
NETS = HERE.parent.parent / "engine" / "doublesix_ai" / "net" / "weights"
# Rounds of self-play, the longest run first. A "-4" net also plays at three seats.
ROUNDS = {
    "partners-4": 3_000_000,
    "draw-2": 3_000_000,
    "block-2": 5_000_000,
    "fives-2": 1_600_000,
    "matador-2": 250_000,
    "draw-4": 2_000_000,
    "fives-4": 700_000,
    "matador-4": 300_000,
}


def compile_trainer(folder: Path, flags: tuple[str, ...] = ("-O3", "-ffast-math")) -> Path:
    program = folder / "selfplay"
    command = ["cc", *flags, "-march=native", str(HERE / "selfplay.c"), "-o", str(program), "-lm"]
    subprocess.run(command, check=True)
    return program


def train(program: Path, net: str, share: float, into: Path) -> None:
    game, seats = net.split("-")
    weights = program.with_name(f"{net}.bin")
    command = [str(program), "train", game, seats, str(round(ROUNDS[net] * share)), str(weights)]
    report = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    shutil.copy(weights, into)
    print(f"{net}: {report}", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", nargs="*", metavar="NET", help=f"of {', '.join(ROUNDS)} (all)")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual rounds (1.0)")
    parser.add_argument("--into", type=Path, default=NETS, help="the folder to write (the AI's)")
    args = parser.parse_args()
    if unknown := [net for net in args.nets if net not in ROUNDS]:
        parser.error(f"{unknown[0]} is not a net; they are {', '.join(ROUNDS)}")
    if not args.into.is_dir():
        parser.error(f"{args.into} is not a folder")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        program = compile_trainer(Path(folder))
        list(pool.map(lambda net: train(program, net, args.share, args.into), args.nets or ROUNDS))


if __name__ == "__main__":
    main()
