"""Compiles the Gin computers' own source with Numba, so that training needs no second copy."""

from functools import cache
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

from rummy_bot.computer import network
from rummy_bot.computer.gin import hands


@intrinsic
def _ones(context, number):
    return number(number), lambda context, builder, signature, args: builder.ctpop(args[0])


@overload_method(numba.types.Integer, "bit_count")
def _bit_count(number):
    return lambda number: _ones(number)


def _numbers(cards):
    """As `hands.numbers`, without a list that grows."""
    found = np.empty(_ones(cards), np.int64)
    for place in range(len(found)):
        found[place] = 63 - leading_zeros(cards)
        cards ^= 1 << found[place]
    return found


def _evaluate(layers, inputs):
    """This is `network.evaluate` in loops, because Numba needs SciPy to multiply matrices."""
    values = np.empty(len(inputs), np.float32)
    for place in range(len(inputs)):
        values[place] = inputs[place]
    for depth in range(len(layers)):
        layer = layers[depth]
        totals = layer[-1].copy()
        for place in range(len(values)):
            value = values[place]
            if value > 0 or (depth == 0 and value < 0):
                for unit in range(len(totals)):
                    totals[unit] += value * layer[place, unit]
        values = totals
    return values.astype(np.float64)


_FASTER = {hands.numbers: _numbers, network.evaluate: _evaluate}


@cache
def compiled(function: Any) -> Any:
    """The function, and all that it calls, with tables as arrays."""
    if function in _FASTER:
        return numba.njit(_FASTER[function], fastmath=True)
    scope = dict(function.__globals__)
    result = numba.njit(FunctionType(function.__code__, scope, function.__name__))
    for name in _names(function.__code__):
        value = scope.get(name)
        if value is function:
            scope[name] = result
        elif isinstance(value, FunctionType):
            scope[name] = compiled(value)
        elif isinstance(value, list):
            scope[name] = np.array(value)
    return result


def _names(code: Any) -> set[str]:
    inner = (each for each in code.co_consts if hasattr(each, "co_names"))
    return set(code.co_names).union(*map(_names, inner))
