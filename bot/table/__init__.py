"""Use cases: load, check who may, apply the rules, record. One transaction each."""
