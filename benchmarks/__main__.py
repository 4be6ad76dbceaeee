"""`python -m benchmarks NAME` runs a benchmark, which prints a table, then one line of JSON."""

import argparse
import pkgutil
import runpy
import sys

import benchmarks


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("name", choices=names)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on to the benchmark")
    arguments = parser.parse_args()
    sys.argv[1:] = arguments.options
    runpy.run_module(f"benchmarks.{arguments.name}", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
