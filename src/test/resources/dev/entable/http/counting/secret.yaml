solution: 42
