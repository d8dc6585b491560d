"""Fits a stored value to its shape, so that damage costs no more than it must.

A shape is a type, a literal, a tuple of those, [shape] for a list, {str: shape} for any keys,
a dict of fields, or a `Field`. Fields that a shape does not name are kept as they are.

MicroPython drops annotations, so a class cannot describe a document at run time. The call
`TypedDict("Day", {"par": Annotated[Optional[int], None]})` can: with the names below it is a type
to mypy and a shape to the page. `Annotated` takes the arguments of a `Field`. In a signature,
`"Day | None"` needs its quotes.
"""

from doublesix_page.type_names import TYPE_CHECKING, Any, Json

if TYPE_CHECKING:
    from typing import Annotated as Annotated
    from typing import Dict as Dict  # noqa: UP035
    from typing import List as List  # noqa: UP035
    from typing import Optional as Optional
    from typing import TypedDict as TypedDict
else:

    class _Generic:
        def __init__(self, make):
            self._make = make

        def __getitem__(self, given):
            return self._make(given)

    Annotated = _Generic(lambda given: Field(*given))
    Dict = _Generic(lambda given: {str: given[1]})
    List = _Generic(lambda shape: [shape])
    Optional = _Generic(lambda shape: (shape, None))

    def TypedDict(_name, fields):
        return fields


class MisfitError(ValueError):
    """Its argument is the path of a value that is damaged and has no default."""


class Field:
    """A field that may be missing or damaged.

    `default` may be a function of the dict that holds it. `sound` is a further test of that dict.
    """

    def __init__(self, shape: Any, default: Any, sound: Any = None) -> None:
        self.shape, self.default, self.sound = shape, default, sound


def fit(value: Any, shape: Any, path: str, damage: list[str]) -> Any:
    """A copy of `value` with its defaults filled in. Paths that were damaged go in `damage`."""
    if type(value) is shape or (shape is float and type(value) is int):
        return value
    if isinstance(shape, list) and isinstance(value, list):
        plain = shape[0]
        return [
            item if type(item) is plain else fit(item, plain, f"{path}[{at}]", damage)
            for at, item in enumerate(value)
        ]
    if isinstance(shape, dict) and isinstance(value, dict):
        if str in shape:
            return _fit_entries(value, shape[str], path, damage)
        fitted = dict(value)
        for key in sorted(
            [key for key in shape if type(value.get(key)) not in _types_of(shape[key])]
        ):
            _fit_field(fitted, key, shape[key], f"{path}.{key}", damage)
        return fitted
    if value is not None and isinstance(shape, tuple) and shape[1:] == (None,):
        return fit(value, shape[0], path, damage)
    for one in shape if isinstance(shape, tuple) else (shape,):
        if type(value) is one or (type(value) is type(one) and value == one):
            return value
    raise MisfitError(path)


def _types_of(field: Any) -> tuple[Any, ...]:
    """Those of a value that needs no closer look. Most need none, and there may be thousands."""
    wanted = field.shape if type(field) is Field and not field.sound else field
    return wanted if type(wanted) is tuple else (wanted,)


def _fit_entries(entries: Json, shape: Any, path: str, damage: list[str]) -> Json:
    fitted = dict(entries)
    fields = type(shape) is dict and str not in shape
    plain = [(key, _types_of(field)) for key, field in shape.items()] if fields else []
    for key, entry in entries.items():
        if plain and type(entry) is dict and _is_plain(entry, plain):
            continue
        try:
            fitted[key] = fit(entry, shape, path + "." + key, damage)
        except MisfitError as error:
            del fitted[key]
            damage.append(str(error))
    return fitted


def _is_plain(entry: Json, plain: list[tuple[str, tuple[Any, ...]]]) -> bool:
    for key, types in plain:
        if key not in entry or (type(entry[key]) not in types and entry[key] not in types):
            return False
    return True


def _fit_field(holder: Json, key: str, field: Any, path: str, damage: list[str]) -> None:
    if not isinstance(field, Field):
        if key not in holder:
            raise MisfitError(path)
        holder[key] = fit(holder[key], field, path, damage)
        return
    if key in holder:
        try:
            holder[key] = fit(holder[key], field.shape, path, damage)
            if not field.sound or field.sound(holder):
                return
            damage.append(path)
        except MisfitError as error:
            damage.append(str(error))
    default = field.default(holder) if callable(field.default) else field.default
    holder[key] = fit(default, field.shape, path, damage)
