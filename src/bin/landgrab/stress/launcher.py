# Runs the solution that is named first, with a cap on its recursion. No input needs more, and a recursion without end
# would otherwise fill the memory and pass for a hang.
import os, sys


def set_recursion_limit(limit, real=sys.setrecursionlimit, cap=250_000 + 4 * os.fstat(0).st_size):
    real(min(limit, cap))


sys.setrecursionlimit = set_recursion_limit
del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = sys.argv[0]
with open(main.__file__, "rb") as source:
    program = compile(source.read(), main.__file__, "exec")
exec(program, vars(main))
