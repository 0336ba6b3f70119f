"""Accepts two numbers."""

first, second = map(int, input().split())
