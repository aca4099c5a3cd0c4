"""Runs a solution as `python3 solution.py` would. Writing to /dev/ending ends the run, and never returns."""

import ast, atexit, gc, importlib, json, linecache, os, signal, sys, traceback, types, warnings

SOURCE = "solution.py"


def end(**ending):
    os.write(os.open("/dev/ending", os.O_WRONLY), json.dumps(ending).encode())


def complain(lines):
    os.write(2, "".join(lines).encode(errors="replace"))


def load():
    """Compiles the solution and imports what it will, so that no run has to."""
    global program
    with open("/" + SOURCE, encoding="utf-8-sig") as file:
        text = file.read()
    linecache.cache[SOURCE] = (len(text), None, text.splitlines(True), SOURCE)
    try:
        with warnings.catch_warnings(action="ignore"):
            program, tree = compile(text, SOURCE, "exec"), ast.parse(text)
    except (SyntaxError, ValueError) as error:
        complain(traceback.format_exception_only(error))
        end(kind="crashed", how="does not compile")
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            try:
                importlib.import_module(name)
            except Exception:
                pass
    if "threading" in sys.modules:
        run_threads_in_place(sys.modules["threading"])
    gc.freeze()


def time_out(_, frame):
    # The signal keeps coming, and writing a long log takes a while.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    complain(["Stopped here:\n", *traceback.format_list(own(traceback.extract_stack(frame, 20)))])
    end(kind="timedOut")


def own(frames):
    return [frame for frame in frames if frame.filename == SOURCE]


def report(error):
    """Prints an exception that nothing caught. If this page may be its cause, that ends the run."""
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        end(kind="tooDeep")
    if isinstance(error, ImportError) or Absent.__name__ in str(error):
        end(kind="unsupported", reason=f"The program needs a module that is not available in this page ({error}).")
    if isinstance(error, OverflowError) and ("convert to C" in str(error) or "index-sized" in str(error)):
        end(kind="unsupported", reason=f"The program may need 64 bits where this page has 32 ({error}).")
    frames = traceback.format_list(own(traceback.extract_tb(error.__traceback__, -20)))
    complain(["Traceback (most recent call last):\n", *frames, *traceback.format_exception_only(error)])


def flush():
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass


def run():
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)
    # Programs take this for infinity. The modules that they import have already seen the true one.
    sys.maxsize = 2**63 - 1
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, status = SOURCE, 0
    try:
        exec(program, vars(main))
    except SystemExit as exit:
        status = exit.code or 0
        if not isinstance(status, int):
            complain([str(status)])
            status = 1
    except BaseException as error:
        flush()
        report(error)
        how = "ran out of memory, with 1 GB to use" if isinstance(error, MemoryError) else f"raised {type(error).__name__}"
        end(kind="crashed", how=how)
    atexit._run_exitfuncs()
    flush()
    # A file that the program left open is flushed when it is collected.
    vars(main).clear()
    gc.collect()
    os._exit(status)


sys.argv = [SOURCE]
os.environ["ONLINE_JUDGE"] = "true"
sys.setrecursionlimit(1000)
signal.signal(signal.SIGINT, time_out)
atexit._clear()
