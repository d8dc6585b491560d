"""Lets the page's modules speak under CPython, with Babel in the place of the browser's Intl."""

import json
from datetime import date
from functools import cache

from babel import Locale, dates, lists, numbers

from doublesix_page.words import language
from sitebuild.common import ROOT
from sitebuild.words import compile_words

REGIONS = {"en": "en_GB", "es": "es_DO", "pt-BR": "pt_BR"}


class Intl:
    def __init__(self, region):
        self.locale = Locale.parse(region)

    def plural(self, count):
        return self.locale.plural_form(count) if count else "other"

    def list(self, parts, kind):
        if kind == "unit":  # Babel lacks part of the Spanish pattern
            return ", ".join(json.loads(parts))
        style = {"conjunction": "standard", "disjunction": "or"}[kind]
        return lists.format_list(json.loads(parts), style, self.locale)

    def number(self, value, decimals):
        return numbers.format_decimal(value, "#,##0." + "0" * decimals, self.locale).rstrip(".")

    def upper(self, text):
        return text.upper()

    def percent(self, share):
        return numbers.format_percent(share, locale=self.locale)

    def month(self, day):
        return dates.format_skeleton("yMMMM", date.fromisoformat(day), locale=self.locale)

    def weekday(self, day):
        return dates.format_date(date.fromisoformat(day), "EEE", locale=self.locale)

    def date(self, day):
        return dates.format_date(date.fromisoformat(day), locale=self.locale)


@cache
def catalogues():
    return compile_words(ROOT, online=True).catalogues


def speak(code):
    language.speak(json.loads(catalogues()[f"words-{code}.json"]), Intl(REGIONS[code]))
