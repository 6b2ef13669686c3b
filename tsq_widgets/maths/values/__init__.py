"""Works out the exact value of each operation, with SymPy."""
