"""The only code that uses eventlet, or the internals of Engine.IO and Socket.IO.

A comment that begins with "Hook:" marks each reliance on a library's internals, and
tests/api/transport/ fails if the library changes them.
A hook that is only for speed must save 10% or more.
"""
