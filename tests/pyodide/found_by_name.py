"""Uses modules that no import statement names, which a trimmed library could lack unnoticed."""

import traceback

import doublesix

if __name__ == "__main__":
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        print(doublesix.load_record('{"seed": "é"}'.encode(encoding))["seed"])
    try:
        print(1 / 0)
    except ZeroDivisionError:
        print(traceback.format_exc().splitlines()[-1])
