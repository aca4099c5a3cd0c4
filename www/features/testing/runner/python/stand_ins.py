# What a judge's Python has and this one lacks. This runs after the harness, in its namespace.

import builtins

REMOVED_MODULES = set(
    """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp lib2to3 mailcap msilib
    nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib test uu xdrlib""".split()
)


class Absent:
    """A module of the standard library, or anything in it. Editors add such imports, and most are never used."""

    def __init__(self, name):
        self._name = name

    def __getattr__(self, attribute):
        return self

    def __call__(self, *_, **__):
        end(kind="unsupported", reason=f"The module {self._name} is not available in this page.")


def import_or_stand_in(name, globals=None, locals=None, fromlist=(), level=0, real=builtins.__import__):
    try:
        return real(name, globals, locals, fromlist, level)
    except ImportError:
        is_standard = name.split(".")[0] in REMOVED_MODULES | sys.stdlib_module_names
        if is_standard and (globals or {}).get("__file__") == SOURCE and "*" not in (fromlist or ()):
            return Absent(name)
        raise


def run_threads_in_place(threading):
    """Programs start one thread for the sake of its stack. Here Python's frames need none, so it is just called."""
    started = []

    def start(thread):
        started.append(thread)
        if len(started) > 1:
            end(kind="unsupported", reason="Several threads cannot run in this page.")
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            report(error)

    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None


def set_recursion_limit(limit, real=sys.setrecursionlimit):
    """No input needs more, and a recursion without end would otherwise fill the memory."""
    real(min(limit, 250_000 + 4 * os.fstat(0).st_size))


resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_CORE=4, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None, error=OSError)
vars(resource).update(getrusage=Absent("resource"), RUSAGE_SELF=0)

sys.setrecursionlimit = set_recursion_limit
builtins.__import__ = import_or_stand_in
