"""The pure rules, by which a test is rolled."""
