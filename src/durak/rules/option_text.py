"""Rules as text: a preset's name, or options like `players=3 transfer=play`."""

import dataclasses
from typing import Any

from durak.rules.errors import NotationError
from durak.rules.options import CHOICES, PRESETS, Choices, Rules


def rules_text(rules: Rules) -> str:
    """A preset's name, or else the options that differ from the defaults."""
    presets = (name for name, preset in PRESETS.items() if rules == preset)
    return next(presets, None) or settings_text(rules, CHOICES)


def parse_rules(text: str) -> Rules:
    """Read a preset, options such as `players=3 transfer=play`, or a preset and then options."""
    if not (words := _words(text)):
        raise NotationError.of("no-rules")
    base = Rules() if "=" in words[0] else Rules.preset(words.pop(0))
    return dataclasses.replace(base, **parse_settings(" ".join(words), "option", CHOICES))


def settings_text(settings: object, allowed: Choices) -> str:
    """Those of these attributes that differ from their defaults."""
    values = {name: getattr(settings, name) for name in allowed}
    return " ".join(
        f"{name}={_word(value)}" for name, value in values.items() if value != allowed[name][0]
    )


def parse_settings(text: str, noun: str, allowed: Choices) -> dict[str, Any]:
    """Read what `settings_text` writes. An error calls one of them by the `noun`."""
    settings: dict[str, Any] = {}
    for word in _words(text):
        spelt, _, value = word.partition("=")
        name = spelt.replace("-", "_")
        if name not in allowed:
            raise NotationError.of("no-setting", noun=noun, text=spelt, choices=", ".join(allowed))
        if name in settings:
            raise NotationError.of("setting-twice", noun=noun, name=name)
        choices = {_word(choice): choice for choice in allowed[name]}
        if value not in choices:
            raise NotationError.of("bad-setting", name=name, choices=", ".join(choices), text=value)
        settings[name] = choices[value]
    return settings


def _words(text: str) -> list[str]:
    return "=".join(part.strip() for part in text.lower().split("=")).replace(",", " ").split()


def _word(value: object) -> str:
    return str(value).lower()
