"""A seeded generator of random valid programs."""

from .options import DIALECTS, Options
from .program import Program, generate

__all__ = ["DIALECTS", "Options", "Program", "generate"]
