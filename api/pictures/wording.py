"""What each picture says."""

import unicodedata

from api.pictures.font import can_write
from api.pictures.picture import HIDDEN, Picture, PodiumRow
from domain.grid import Path
from domain.nicknames import ANONYMOUS
from infra.identity.room_nicknames import is_unfit
from infra.queries.pictures import OwnRound, PublicRound, Solved


def _spelled(word: str, path: Path) -> tuple[str, Path]:
    letters = dict(zip(path, word, strict=True))
    return "".join(letters.get(cell, HIDDEN) for cell in range(16)), path


_NO_GRID = _spelled("SCORE", (12, 9, 10, 6, 3))

FIXED = {
    "site": Picture(
        "Seize lettres,\nun chrono.",
        "Relie les lettres,\ndébusque les mots.",
        "CHERLASTOMSENTUP",
        (0, 1, 5, 6, 10, 11),
        tone="saffron",
    ),
    "challenge": Picture(
        "Une grille\nt’attend.",
        "Un seul essai.\nÀ toi de jouer !",
        *_spelled("JOUE", (4, 5, 10, 11)),
        tone="saffron",
    ),
    "room": Picture(
        "Rejoins\nle salon.",
        "Une même grille,\nchacun sur son écran.",
        *_spelled("SALON", (0, 5, 6, 10, 15)),
        tone="sky",
    ),
    "daily": Picture(
        "Le défi\ndu jour.",
        "Une grille, un seul essai,\nla même pour tout le monde.",
        *_spelled("JOUR", (8, 5, 6, 11)),
        tone="saffron",
    ),
    "result": Picture(
        "Les jeux\nsont faits.", "Qui a trouvé quoi ?\nDécouvre les résultats.", *_NO_GRID
    ),
}
"""Those that tell nothing of the page, so not even whether its code exists."""

_MODES = {
    "arena": "Arène",
    "room": "Salon privé",
    "daily": "Défi du jour",
    "journey": "Parcours",
    "training": "Entraînement",
    "ghost": "Course fantôme",
    "challenge": "Grille partagée",
}
_UNNAMED = "Joueur mystère"


def of_public_round(round_: PublicRound) -> Picture:
    best = round_.solved.best if round_.solved else None
    return Picture(
        best.display.upper() if best else "Les jeux sont faits.",
        "Le meilleur mot trouvé" if best else "",
        *_board(round_.solved),
        eyebrow=f"Arène · {round_.day:%d/%m/%Y} · {_count(round_.players, 'joueur')}",
        podium=tuple(
            PodiumRow(each.rank, _name(each.nickname) + " (robot)" * each.bot, each.score)
            for each in round_.podium
        ),
    )


def of_own_round(round_: OwnRound) -> Picture:
    best = round_.solved.best if round_.solved else None
    place = f"{'1er' if round_.rank == 1 else f'{round_.rank}e'} sur {round_.players}"
    figures = [place] * (round_.players > 1) + [_count(round_.words, "mot")]
    lines = [
        " · ".join(figures),
        f"Mon meilleur mot : {best.display}" if best else "Feras-tu mieux ?",
    ]
    name = [_name(round_.nickname)] if round_.nickname else []
    return Picture(
        _count(round_.score, "point"),
        "\n".join(name + lines),
        *_board(round_.solved),
        eyebrow=f"{_MODES.get(round_.mode, 'Manche')} · {round_.day:%d/%m/%Y}",
    )


def _board(solved: Solved | None) -> tuple[str, Path]:
    if solved is None:
        return _NO_GRID
    return solved.grid.letters, solved.best.path if solved.best else ()


def _name(nickname: str) -> str:
    """Emoji that the font lacks are dropped. A name that is crude, or in another script, goes."""
    if nickname == ANONYMOUS:
        return nickname
    lacking = {char for char in nickname if not can_write(char)}
    # Accents that are piled up would spill over the other lines.
    loose = {char for char in nickname if unicodedata.category(char) in ("Mn", "Me", "Cf")}
    name = " ".join("".join(char for char in nickname if char not in lacking | loose).split())
    is_whole = name and not any(char.isalnum() for char in lacking)
    return name if is_whole and not (is_unfit(nickname) or is_unfit(name)) else _UNNAMED


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number > 1)}".replace(",", "\N{NO-BREAK SPACE}")
