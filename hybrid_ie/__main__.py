import sys

from hybrid_ie.cli import main

sys.exit(main())
