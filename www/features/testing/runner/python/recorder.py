# Runs the solution with its subscripts and statements logged, as `judge/replay/log.rs` reads them. This runs after the
# harness, in its namespace.

MAX_RANK, MAX_VARIABLES, MAX_FRAMES = 4, 40, 8


class Rewriter(ast.NodeTransformer):
    """Turns `a[i][j]` into `__at__[site, a, i, j]`, which works wherever it stood, and counts statements."""

    def __init__(self):
        self.sites, self.lines, self.loops, self.copies = [], [], [], []

    def call(self, name, table, node):
        table.append(node.lineno)
        call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(len(table) - 1)], [])
        return ast.copy_location(call, node)

    def count(self, node):
        return self.call("__count__", self.lines, node)

    def generic_visit(self, node):
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                setattr(node, field, [each for statement in block for each in self.counted(statement)])
        return node

    def counted(self, statement):
        is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_constant or isinstance(statement, (ast.ImportFrom, ast.Global, ast.Nonlocal)):
            return [statement]
        before = [self.count(statement)]
        if isinstance(statement, (ast.For, ast.While)):
            before.append(self.call("__begin__", self.loops, statement))
            each_pass = ast.Call(ast.Name("__pass__", ast.Load()), before[1].args, [])
            statement.body.insert(0, ast.copy_location(ast.Expr(each_pass), statement))
        return [*(ast.copy_location(ast.Expr(call), statement) for call in before), statement]

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, self.count(node.target))
        return node

    def visit_Call(self, node):
        if ast.unparse(node.func).endswith("deepcopy") and node.args:
            self.copies.append((node.lineno, ast.unparse(node.args[0])))
        # A method is no field of a cell.
        if isinstance(node.func, ast.Attribute):
            node.func.is_called = True
        return self.generic_visit(node)

    def visit_Attribute(self, node):
        is_field = isinstance(node.value, ast.Subscript) and not hasattr(node, "is_called") and node.attr[:2] != "__"
        return self.access(node, node.value, node.attr) if is_field else self.generic_visit(node)

    def visit_Subscript(self, node):
        return self.access(node, node, None)

    def access(self, node, array, field):
        indices = []
        while isinstance(array, ast.Subscript) and not isinstance(array.slice, ast.Slice):
            indices.insert(0, array.slice)
            array = array.value
        if not indices or isinstance(node.ctx, ast.Del):
            return self.generic_visit(node)
        name = ast.unparse(array) if isinstance(array, (ast.Name, ast.Attribute)) else ""
        self.sites.append((node.lineno, name if name.replace(".", "").isidentifier() else "", field))
        key = ast.Tuple([ast.Constant(len(self.sites) - 1), *map(self.visit, [array, *indices])], ast.Load())
        return ast.copy_location(ast.Subscript(ast.Name("__at__", ast.Load()), key, node.ctx), node)


def spelled(value):
    kind = type(value)
    if kind is int:
        return str(value) if abs(value) < 2**63 else "?"
    if kind is str and len(value) == 1:
        return f"'{ord(value)}"
    if kind is bool or value is None:
        return str(value)
    return f"{value:.0f}" if kind is float and (abs(value) == float("inf") or value % 1 == 0 and abs(value) < 2**63) else "?"


class Recorder:
    """Stands for `__at__`."""

    def __init__(self, rewriter, names, window, max_events):
        self.rewriter, self.names, self.window, self.room = rewriter, names, window, max_events
        self.log, self.last_variables, self.statements, self.last = [], "", 0, 0
        self.counts = [0] * len(rewriter.lines)
        self.loops = [[0, 0, 0] for _ in rewriter.loops]
        # What the log has said of each element, and which list each row is. Rows are kept, so their ids stay theirs.
        self.known, self.rows, self.places = {}, {}, {}

    def count(self, statement):
        self.counts[statement] += 1
        self.statements += 1
        self.last = statement
        return True

    def begin(self, loop):
        self.loops[loop][:] = 0, self.statements, self.statements

    def go_round(self, loop):
        state = self.loops[loop]
        state[0] += 1
        state[2] = self.statements

    def __getitem__(self, key):
        return self.access(key, "r", None)

    def __setitem__(self, key, value):
        self.access(key, "w", value)

    def access(self, key, kind, new):
        site, array, *indices = key
        line, name, field = self.rewriter.sites[site]
        row, path = array, []
        try:
            for index in indices[:-1]:
                path.append(self.counted_from_start(row, index))
                row = row[index]
            index = indices[-1]
            is_new_key = kind == "w" and not field and isinstance(row, dict)
            old = row.get(index) if is_new_key else getattr(row[index], field, None) if field and kind == "w" else row[index]
        except LookupError:
            if element := self.element(name, field, array, row, indices, indices):
                self.note(kind, line, *element[:2], "!")
            raise
        if field and kind == "r":
            old = getattr(old, field)
        element = self.room >= 0 and self.element(name, field, array, row, indices, [*path, self.counted_from_start(row, index)])
        if element and not is_new_key and not field:
            is_new_row = self.rows.get((element[0], element[2][:-1]), row) is not row
            if is_new_row or self.known.get((element[0], element[2])) != spelled(old):
                self.look_over(element[0], array, len(indices))
        if kind == "w" and field:
            setattr(row[index], field, new)
        elif kind == "w":
            row[index] = new
        if element:
            self.record(kind, line, element, row, spelled(new if kind == "w" else old))
        return old

    def counted_from_start(self, row, index):
        return index + len(row) if type(index) is int and index < 0 and isinstance(row, (list, str, bytes, bytearray)) else index

    def element(self, name, field, array, row, written, actual):
        """The array's name, and the indices as logged and as they count, if this could be a cell of a board."""
        suffix = f"[].{field}" if field else ""
        if len(written) == 1 and type(written[0]) is tuple:
            written = actual = written[0]
            suffix = f"[,].{field}" if field else "[,]"
        elif len(written) == 1:
            # A row may have been given a name of its own.
            if not (places := self.places.get(id(row))):
                return None
            name, prefix = next(iter(places))
            written, actual = [*prefix, *written], [*prefix, *actual]
        elif type(row) is tuple:
            return None
        if not name or not 2 <= len(written) <= MAX_RANK or any(type(index) is not int for index in written):
            return None
        if actual is not written and any(abs(index) >= self.window for index in written):
            return None
        text = ",".join([str(a) if a == b else f"{a}={b}" for a, b in zip(written, actual)])
        return name + suffix, text, tuple(actual)

    def record(self, kind, line, element, row, value):
        name, text, indices = element
        is_change = self.known.get((name, indices)) != value
        self.known[name, indices] = value
        self.note(kind, line, name, text, value)
        for other, prefix in self.places.get(id(row), ()) if kind == "w" and is_change else ():
            if other == name and prefix != indices[:-1]:
                twin = (*prefix, indices[-1])
                self.known[name, twin] = value
                self.note("t", line, name, ",".join(map(str, twin)), value)

    def look_over(self, name, array, rank, prefix=()):
        """Logs what has changed in an array without a subscript's doing, such as by its being made anew."""
        if not isinstance(array, (list, str, bytes, bytearray)) or rank + len(prefix) not in (2, 3):
            return
        if rank == 1 and type(array) is list:
            self.places.get(id(self.rows.get((name, prefix))), {}).pop((name, prefix), None)
            self.rows[name, prefix] = array
            self.places.setdefault(id(array), {})[name, prefix] = None
        for index, item in enumerate(array[: self.window]):
            indices = (*prefix, index)
            if rank > 1:
                self.look_over(name, item, rank - 1, indices)
            elif self.known.get((name, indices)) != (value := spelled(item)):
                self.known[name, indices] = value
                self.note("s", 0, name, ",".join(map(str, indices)), value)

    def note(self, kind, line, name, indices, value):
        self.room -= 1
        if self.room < 0:
            return
        if kind in "rw" and (variables := self.variables()) != self.last_variables:
            self.last_variables = variables
            self.log.append(variables)
        self.log.append(f"{kind} {line} {name} {indices} {value}")

    def variables(self):
        """Those of the callers too, since a search is often not told whose turn it is."""
        found, frame = {}, sys._getframe(3)
        for _ in range(MAX_FRAMES):
            if frame and frame.f_code.co_filename == SOURCE:
                self.gather(found, frame.f_locals)
            frame = frame and frame.f_back
        self.gather(found, vars(sys.modules["__main__"]))
        return " ".join(["v", *[f"{name}={value}" for name, value in found.items() if value != "?"][:MAX_VARIABLES]])

    def gather(self, found, scope):
        for name, value in list(scope.items()):
            if name in self.names and name not in found:
                found[name] = spelled(value)
                if type(value) in (tuple, list) and 2 <= len(value) <= 5 and self.names[name]:
                    found.update({f"{name}[{index}]": spelled(item) for index, item in enumerate(value)})
                elif type(value).__module__ == "__main__":
                    fields = value._asdict() if hasattr(type(value), "_asdict") else getattr(value, "__dict__", {})
                    found.update({f"{name}.{field}": spelled(item) for field, item in fields.items()})

    def write(self):
        lines, loops = self.rewriter.lines, self.rewriter.loops
        self.log += [f"c {line} {count}" for line, count in zip(lines, self.counts)]
        self.log += [f"l {line} {passes} {last - first}" for line, (passes, first, last) in zip(loops, self.loops)]
        arrays = {name for name, _ in self.known}
        self.log += [f"b {line}" for line, name in self.rewriter.copies if name in arrays]
        raised = own(traceback.extract_tb(sys.exc_info()[2], -20))
        self.log += [f"e {raised[-1].lineno if raised else lines[self.last]}"] if lines else []
        self.log += ["cut"] if self.room < 0 else []
        os.write(os.open("/dev/log", os.O_WRONLY), "\n".join(self.log).encode(errors="replace"))


def variable_names(tree):
    """Each name that the program binds, and whether it takes that apart as in `cell[2]`."""
    nodes = list(ast.walk(tree))
    bound = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)]
    records = {node.value.id for node in subscripts if isinstance(node.value, ast.Name)}
    return {name: name in records for name in bound + [node.arg for node in nodes if isinstance(node, ast.arg)]}


def record():
    global program, end
    window, max_events = map(int, open("/recording").read().split())
    rewriter = Rewriter()
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse("".join(linecache.getlines(SOURCE)))
        names = variable_names(tree)
        program = compile(ast.fix_missing_locations(rewriter.visit(tree)), SOURCE, "exec")
    recorder = Recorder(rewriter, names, window, max_events)
    hooks = dict(__at__=recorder, __count__=recorder.count, __begin__=recorder.begin, __pass__=recorder.go_round)
    vars(builtins).update(hooks)

    def after_writing(finish):
        return lambda *arguments, **named: (recorder.write(), finish(*arguments, **named))

    end, os._exit = after_writing(end), after_writing(os._exit)
    run()
