"""What every stand-in kernel would otherwise load for itself."""

import gc

import tsq_widgets as tsq

for name in tsq.__all__:
    getattr(tsq, name)
tsq.check("7 x 8 = 54")
tsq.Progress().plot("facts")
gc.freeze()
