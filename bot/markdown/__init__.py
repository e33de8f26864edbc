"""This package parses Discord's Markdown into a tree, which it can cut, split and write again."""
