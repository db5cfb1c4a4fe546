"""What is alive while the host runs: the tables, the connections and the bots."""
