"""The marker's picture, which the build also draws on the game's card."""

from doublesix_page.ui.markup import Markup

LOCOMOTIVE = Markup(
    '<svg class="locomotive" viewBox="0 0 24 24" aria-hidden="true"><path d="M2 3h10v2h-1v4h4V6'
    "l-1-2h6l-1 2v3h1.5a1.5 1.5 0 011.5 1.5V14l2 3h-3a3 3 0 00-6 0h-3a4.5 4.5 0 00-9 0V5H2z"
    'M5 5.5V9h4V5.5z"/><circle cx="7.5" cy="17.4" r="3.5"/><circle cx="18" cy="18.4" r="2.4"/>'
    "</svg>"
)
