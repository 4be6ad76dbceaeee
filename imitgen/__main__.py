import sys

from imitgen.cli import main

sys.exit(main())
