"""The function host for Python. src/runner/protocol.rs defines its arguments and both protocols."""

# Other modules are imported on demand: a contest starts this host once for each opponent.
import builtins
import os
import sys
import time

MAX_SAFE_INTEGER = 2**53 - 1
VARIADIC_FLAG = 0x04

# LeetCode imports these modules, and every name in them, before it runs a `class Solution`.
LEETCODE_MODULES = """string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json typing""".split()


def add_leetcode_imports(namespace):
    for module_name in LEETCODE_MODULES:
        exec(f"from {module_name} import *", namespace)
    for module_name in LEETCODE_MODULES:
        # A solution may call either `bisect(...)` or `bisect.bisect(...)`; LeetCode has the module.
        namespace[module_name] = __import__(module_name)
    # `math.pow` and `operator.abs` must not hide the built-in functions.
    for name in dir(builtins):
        if not name.startswith("_"):
            namespace.pop(name, None)
    sys.setrecursionlimit(1_000_000)


def load_file(path):
    """Returns the file's namespace, and the exception that ended its top level or None."""
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec")
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    if "Solution" in code.co_names:
        add_leetcode_imports(vars(module))
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    try:
        exec(code, vars(module))
    except ImportError:
        raise
    except BaseException as error:
        run_definitions(source, path, vars(module), error.__traceback__.tb_next.tb_lineno)
        return vars(module), error
    return vars(module), None


def run_definitions(source, path, namespace, failed_line):
    """Runs the imports and the definitions that follow the statement that failed."""
    import ast

    for statement in ast.parse(source).body:
        definition_types = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
        if statement.lineno > failed_line and isinstance(statement, definition_types):
            try:
                exec(compile(ast.Module([statement], []), path, "exec"), namespace)
            except Exception:
                pass  # It depends on a statement that did not run, so it stays undefined.


def unwrap_function(value):
    """Returns the function under decorators such as `functools.cache`."""
    while callable(value) and hasattr(value, "__wrapped__"):
        value = value.__wrapped__
    return value


def is_plain_function(value):
    return isinstance(value, type(load_file))


def is_defined_in(value, path):
    """Also accepts a `functools.partial`, a bound method and an instance with `__call__`."""
    function = unwrap_function(value)
    if is_plain_function(function):
        return function.__code__.co_filename == path
    if not callable(function) or isinstance(function, type):
        return False
    if type(function).__module__ == "functools" and hasattr(function, "func"):
        return is_defined_in(function.func, path)
    method = getattr(function, "__func__", type(function).__call__)
    return is_plain_function(method) and is_defined_in(method, path)


def find_functions(namespace, path):
    """Maps each function's name to a getter. A method gets a new instance for each call."""
    getters = {}
    for name, value in list(namespace.items()):
        if name == "Solution" and isinstance(value, type):
            for member in vars(value):
                if not member.startswith("__") and is_defined_in(getattr(value, member), path):
                    getters[f"Solution.{member}"] = lambda cls=value, member=member: getattr(
                        cls(), member
                    )
        elif callable(value) and type(getattr(value, "__self__", None)).__name__ == "Solution":
            continue  # An alias of a method that is already listed.
        elif is_defined_in(value, path):
            getters[name] = lambda function=value: function
    return getters


def describe_callable(name, value):
    import inspect

    parameters = inspect.signature(value).parameters.values()
    positional = [item for item in parameters if item.kind <= item.POSITIONAL_OR_KEYWORD]
    is_variadic = any(item.kind == item.VAR_POSITIONAL for item in parameters)
    return {
        "name": name,
        "min_parameter_count": sum(item.default is item.empty for item in positional),
        "max_parameter_count": None if is_variadic else len(positional),
    }


def describe_function(name, function):
    # `inspect` is slow to import, so it is used only for a callable without code of its own.
    if not hasattr(unwrap_function(function), "__code__"):
        return describe_callable(name, function)
    bound_count = 1 if hasattr(function, "__self__") else 0
    function = unwrap_function(function)
    code = function.__code__
    total_count = max(code.co_argcount - bound_count, 0)
    return {
        "name": name,
        "min_parameter_count": max(total_count - len(function.__defaults__ or ()), 0),
        "max_parameter_count": None if code.co_flags & VARIADIC_FLAG else total_count,
    }


def describe_exception(error):
    if isinstance(error, SystemExit):
        return f"called exit({error.code or 0!r})"
    return f"{type(error).__name__}: {error}"


def decode_value(token, tokens):
    tag, text = token[0], token[1:]
    if tag == "i":
        return int(text)
    if tag == "l":
        return [decode_value(next(tokens), tokens) for _ in range(int(text))]
    return bytes.fromhex(text).decode() if tag == "s" else text == "1"


def convert_to_json(value):
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return value if abs(value) <= MAX_SAFE_INTEGER else str(value)
    if isinstance(value, float):
        return value if abs(value) < float("inf") else str(value)
    if hasattr(value, "tolist"):  # A NumPy array or scalar.
        return convert_to_json(value.tolist())
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes)):
        return [convert_to_json(element) for element in value]
    return str(value)


def call_function(get_function, repetition_count, argument_tokens):
    nanoseconds = 0
    for _ in range(repetition_count):
        tokens = iter(argument_tokens)
        arguments = [decode_value(token, tokens) for token in tokens]
        function = get_function()
        start = time.perf_counter_ns()
        result = function(*arguments)
        if hasattr(result, "__next__"):
            result = list(result)
        nanoseconds += time.perf_counter_ns() - start
    return {"returned": convert_to_json(result), "nanoseconds": nanoseconds}


def serve_calls(path, requests, responses):
    import json

    def send_response(response):
        for stream in (sys.stdout, sys.__stdout__):
            if not getattr(stream, "closed", True):
                stream.flush()
        responses.write(f"\n\0response\0{json.dumps(response)}\n".encode())
        responses.flush()

    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    try:
        namespace, load_error = load_file(path)
        getters = find_functions(namespace, path)
        functions = [describe_function(name, get()) for name, get in getters.items()]
    except Exception as error:
        return send_response({"failure": describe_exception(error)})
    message = None if load_error is None else describe_exception(load_error)
    send_response({"functions": functions, "load_error": message})

    getters = list(getters.values())
    for request in requests:
        function_index, repetition_count, _expects_list, *tokens = request.decode().split()
        try:
            response = call_function(getters[int(function_index)], int(repetition_count), tokens)
        except BaseException as error:
            response = {"exception": describe_exception(error)}
        send_response(response)


def serve_lines(path, function_name, requests, responses):
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    namespace, _ = load_file(path)
    function = find_functions(namespace, path)[function_name]()
    for request in requests:
        result = function(*map(int, request.split()))
        os.write(responses.fileno(), str(result).replace("\n", " ").encode() + b"\n")


def main():
    requests = os.fdopen(os.dup(0), "rb")
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if len(sys.argv) > 2:
        serve_lines(sys.argv[1], sys.argv[2], requests, responses)
    else:
        serve_calls(sys.argv[1], requests, responses)


main()
