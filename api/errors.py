"""Every error that the API gives, over HTTP and over sockets. Players read the messages."""

import logging
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from domain.follows import MAX_FOLLOWS
from domain.refusals import Refusal
from domain.room.decide import MAX_CO_HOSTS
from domain.word_list import MAX_LIST_LENGTH
from infra.errors import AdminError, CommandFailedError, StoreBusyError, StoreUnavailableError
from infra.runtime.logs import about

log = logging.getLogger(__name__)

T = TypeVar("T")

CATALOGUE: dict[str, tuple[int, str]] = {
    "bad_request": (400, "Cette requête est mal formée."),
    "bad_nickname": (400, "Ce pseudo n’est pas accepté."),
    "bad_grid": (400, "Une grille a 16 ou 25 lettres."),
    "bad_words": (400, "Cette liste de mots ne convient pas."),
    "bad_token": (401, "Ce jeton de joueur est absent ou inconnu."),
    "bad_recovery_code": (401, "Ce code n’est pas le bon, ou il n’est plus valable."),
    "too_many_codes": (429, "Tu as demandé beaucoup de codes. Réessaie dans une minute."),
    "too_many_guesses": (429, "Trop de codes erronés. Réessaie dans quelques minutes."),
    Refusal.BANNED: (403, "Ce joueur a été exclu du jeu."),
    "secret": (403, "Tu ne peux pas encore voir cela."),
    "not_found": (404, "Il n’y a rien ici."),
    "bad_method": (405, "Cette adresse n’accepte pas cette méthode."),
    "too_large": (413, "Ce message dépasse 16 Kio."),
    "too_fast": (429, "Doucement ! Réessaie dans un instant."),
    "too_many_signups": (
        429,
        "Trop de nouveaux joueurs à cette adresse. Réessaie dans une minute.",
    ),
    "too_many_rooms": (429, "Tu as ouvert beaucoup de salons. Réessaie dans une heure."),
    "too_many_challenges": (429, "Tu as partagé beaucoup de grilles. Réessaie dans une heure."),
    "too_many_rounds": (429, "Tu as lancé beaucoup de manches. Réessaie dans une minute."),
    "too_many_orders": (429, "Tu as demandé beaucoup de grilles. Réessaie dans une minute."),
    "too_many_exports": (429, "Tu viens de télécharger tes données. Réessaie dans une heure."),
    "too_many_reports": (429, "Tu as fait beaucoup de signalements. Réessaie demain."),
    "too_many_sockets": (429, "Le jeu est ouvert dans trop d’onglets. Ferme-en quelques-uns."),
    "quota": (429, "Tu as atteint la limite de jeu pour aujourd’hui. Reviens demain !"),
    "bad_origin": (403, "Cette requête vient d’un autre site."),
    "internal": (500, "Quelque chose s’est mal passé de notre côté."),
    "busy": (503, "Le serveur est débordé. Réessaie dans un instant."),
    "unavailable": (503, "Le jeu est momentanément indisponible. Réessaie dans un instant."),
    Refusal.NOT_A_PLAYER: (403, "Tu ne fais pas partie de cette manche."),
    Refusal.UNKNOWN_ROUND: (404, "Cette manche n’existe pas."),
    Refusal.ROUND_OVER: (409, "Cette manche est terminée."),
    Refusal.TOO_MANY_WORDS: (429, "Tu as proposé trop de mots dans cette manche."),
    Refusal.NOT_SOLO: (403, "Tu ne peux terminer que tes propres manches en solo."),
    Refusal.NO_HINTS: (403, "Les indices sont réservés à l’entraînement."),
    Refusal.NO_GRID: (503, "Aucune grille n’est prête. Réessaie dans un instant."),
    Refusal.DISK_FULL: (
        507,
        "Le serveur manque de place : les manches en solo reprendront dès qu’il en aura.",
    ),
    Refusal.DAILY_PLAYED: (409, "Tu as déjà joué le défi du jour. Reviens demain !"),
    Refusal.UNKNOWN_CHALLENGE: (404, "Aucune grille partagée ne porte ce code."),
    Refusal.CHALLENGE_PLAYED: (409, "Tu as déjà joué cette grille."),
    Refusal.CHALLENGE_OVER: (409, "Il est trop tard pour jouer cette grille."),
    Refusal.CHALLENGE_FULL: (409, "Cette grille a déjà tous ses joueurs."),
    Refusal.UNKNOWN_TOURNAMENT: (404, "Ce tournoi n’existe pas, ou personne ne l’a joué."),
    Refusal.UNKNOWN_PLAYER: (404, "Ce joueur n’existe pas."),
    Refusal.TOO_MANY_FOLLOWS: (
        409,
        f"Tu suis déjà {MAX_FOLLOWS} joueurs. Retires-en un pour en suivre un autre.",
    ),
    Refusal.LEVEL_LOCKED: (403, "Gagne une étoile au niveau précédent pour ouvrir celui-ci."),
    Refusal.UNKNOWN_LEVEL: (404, "Ce niveau n’existe pas."),
    Refusal.UNKNOWN_ROOM: (404, "Aucun salon ne porte ce code."),
    Refusal.UNKNOWN_MEMBER: (404, "Ce joueur ne fait pas partie du salon."),
    Refusal.ROOM_FULL: (409, "Ce salon est complet."),
    Refusal.ROOM_LOCKED: (403, "Ce salon est verrouillé."),
    Refusal.REMOVED: (403, "L’hôte t’a fait sortir de ce salon."),
    Refusal.NOT_THE_CREATOR: (403, "Seul l’hôte du salon peut faire cela."),
    Refusal.CREATOR_STAYS: (409, "L’hôte ne peut pas sortir de son propre salon."),
    Refusal.NO_GHOSTS: (403, "On ne peut défier qu’une manche d’arène terminée ou un défi passé."),
    Refusal.NOT_SETTLED: (409, "Le décompte de cette manche n’est pas encore fait."),
    Refusal.MATCH_OVER: (409, "Ce match est terminé. Lance un nouveau match pour rejouer."),
    Refusal.UNKNOWN_MATCH: (404, "Ce salon n’a pas joué ce match."),
    Refusal.ROUND_RUNNING: (409, "Une manche est déjà en cours."),
    Refusal.BAD_CURSOR: (400, "Ce curseur ne désigne aucune étape de cette manche."),
    Refusal.NOTHING_TO_REVISE: (
        409,
        "Tu n’as rien à réviser pour l’instant. Seules comptent les manches dont tu peux voir la "
        "solution : arène, salon, entraînement terminé, niveau à trois étoiles. Le défi du jour "
        "compte dès le lendemain.",
    ),
    Refusal.NOTHING_TO_REVIEW: (409, "Tu n’as aucun résultat retenu ou mis à l’écart."),
    Refusal.OVERRULED: (409, "Une autre décision a été prise depuis. Annule-la d’abord."),
    Refusal.UNKNOWN_DAY: (404, "Il n’y a pas eu de défi ce jour-là."),
}
"""By error code, the HTTP status and the usual message."""

_UNDER_A_WIDER_CODE: dict[str, tuple[str, str]] = {
    Refusal.UNKNOWN_DEVICE: ("not_found", "Cet appareil n’est pas connecté à ton profil."),
    Refusal.ERASED: ("bad_token", "Ce profil vient d’être effacé."),
    Refusal.NICKNAME_WAS_RESET: ("bad_nickname", "Ce pseudo a été retiré. Choisis-en un autre."),
    Refusal.NAME_LOCKED: ("bad_nickname", "La modération a verrouillé ton pseudo."),
    Refusal.REPORTS_ONESELF: ("bad_request", "Tu ne peux pas te signaler toi-même."),
    Refusal.FOLLOWS_ONESELF: ("bad_request", "Tu ne peux pas te suivre toi-même."),
    Refusal.NOT_IN_THAT_ROUND: ("unknown_player", "Ce joueur n’a pas joué cette manche."),
    Refusal.NOT_THE_HOST: (
        "not_the_creator",
        "Il faut être hôte de ce salon ou avoir lancé cette grille pour faire cela.",
    ),
    Refusal.UNKNOWN_RANKING: ("not_found", "Il y a quatre classements : day, week, all et rating."),
    Refusal.SIZE_NOT_OFFERED: (
        "bad_request",
        "La grille 5×5 est réservée à l’entraînement et aux salons.",
    ),
    Refusal.NOT_MADE_TO_ORDER: (
        "bad_request",
        "Ce mode ne se joue pas sur une grille de ton choix.",
    ),
    Refusal.LIST_TOO_LONG: ("bad_words", f"Une liste fait {MAX_LIST_LENGTH} caractères au plus."),
    Refusal.NO_ROOM: ("bad_words", "Ces mots sont trop longs pour la grille. Essaie en 5×5."),
    Refusal.SEVERAL_ORDERS: ("bad_request", "Choisis entre « grid », « words » et « revise »."),
    Refusal.ORDERS_WAIT: ("busy", "Ta grille n’a pas pu être préparée. Réessaie dans un instant."),
    Refusal.GRID_IN_PLAY: (
        "secret",
        "Cette grille ressemble trop à une grille en jeu, dont la solution reste secrète.",
    ),
    Refusal.NOTHING_TO_RACE: ("bad_request", "Il manque le champ « round_id » ou « day »."),
    Refusal.NOT_A_RACE: ("no_ghosts", "Cette manche n’est pas une course de fantômes."),
    Refusal.NO_SUCH_GHOST: ("no_ghosts", "Tu ne peux pas courir contre ce fantôme."),
    Refusal.FACES_ONESELF: ("bad_request", "Il faut être deux pour un face à face."),
    Refusal.WORDS_AFTER_ATTEMPT: ("secret", "Joue cette grille pour voir les mots des autres."),
    Refusal.WORDS_AFTER_DEADLINE: ("secret", "Ces mots restent secrets jusqu’à la date limite."),
    Refusal.NOT_THE_TEACHER: ("not_the_creator", "Il faut avoir donné ce devoir pour faire cela."),
    Refusal.DEADLINE_NOT_SOONER: ("bad_request", "La date limite ne peut qu’être avancée."),
    Refusal.REMATCH_AFTER_ATTEMPT: ("not_a_player", "Joue cette grille avant sa revanche."),
    Refusal.NO_REMATCH_OF_HOMEWORK: ("bad_request", "Un devoir n’a pas de revanche."),
    Refusal.TOO_FEW_ROUNDS: ("bad_request", "Ce match a déjà compté plus de manches que cela."),
    Refusal.CREATOR_ALONE: ("not_the_creator", "Il faut avoir ouvert ce salon pour faire cela."),
    Refusal.TOO_MANY_CO_HOSTS: ("bad_request", f"Un salon a {MAX_CO_HOSTS} co-hôtes au plus."),
    Refusal.TOO_FEW_SEATS: ("bad_request", "Ce salon a déjà plus de joueurs que cela."),
    Refusal.FAMILY_IS_PRIVATE: ("bad_request", "Un salon familial ne peut pas être public."),
    Refusal.TIME_IS_PAST: ("bad_request", "Cette heure est déjà passée."),
    Refusal.TIME_IS_TOO_FAR: ("bad_request", "Un match se prévoit un an à l’avance au plus."),
    Refusal.MATCH_IS_DUE: ("round_running", "Le match prévu va commencer."),
    Refusal.UNKNOWN_CLUB: ("not_found", "Ce club n’existe pas, ou sa saison n’est pas publique."),
    Refusal.NO_TEAMS: ("bad_request", "Ce salon ne joue pas en équipes."),
    Refusal.UNKNOWN_TEAM: ("bad_request", "Ce salon n’a pas d’équipe de ce numéro."),
    Refusal.IN_NO_TEAM: ("bad_request", "Un robot, ou un hôte qui ne joue pas, n’a pas d’équipe."),
    Refusal.TEAMS_IN_PLAY: (
        "round_running",
        "Attends la fin de la manche pour changer les équipes.",
    ),
    Refusal.TEAMS_ARE_SET: (
        "bad_request",
        "Un match garde le même nombre d’équipes. Lance un nouveau match pour en changer.",
    ),
    Refusal.NOT_A_MEMBER: ("secret", "Seuls les membres du salon peuvent voir cela."),
    Refusal.PRIVATE_ROUND: ("secret", "Cette manche est privée."),
    Refusal.REPLAY_AFTER_ROUND: ("secret", "Cette manche n’est pas encore terminée."),
    Refusal.SOLUTION_AFTER_ROUND: (
        "secret",
        "La solution reste secrète jusqu’à la fin de la manche.",
    ),
    Refusal.SOLUTION_TOMORROW: ("secret", "La solution du défi sera dévoilée demain."),
    Refusal.SOLUTION_NEEDS_STARS: (
        "secret",
        "Gagne les trois étoiles de ce niveau pour voir sa solution.",
    ),
}
"""Refusals that have a message of their own, and share their code with others."""

_IN_ENGLISH = {
    "too_many_guesses": "Too many wrong tokens. Try again in a few minutes.",
    "unavailable": "The database does not answer.",
    "internal": "Something went wrong. The log says what.",
}

_FAULTS = {
    "missing": "manque",
    "literal_error": "doit valoir {expected}",
    "string_too_long": "dépasse {max_length} caractères",
    "string_too_short": "est vide",
    "greater_than_equal": "doit valoir au moins {ge}",
    "less_than_equal": "doit valoir au plus {le}",
    "too_long": "dépasse {max_length} éléments",
}
_TOO_LONG_CODES = {"nickname": "bad_nickname", "grid": "bad_grid"}
"""Far too long, these fields have the code that they have when a little too long."""


class Problem(BaseModel):
    code: str
    message: str


class ApiError(Exception):
    def __init__(self, code: str, message: str | None = None, field: str | None = None) -> None:
        self.field = field
        code, message = _UNDER_A_WIDER_CODE.get(code, (code, message))
        self.status, usual = CATALOGUE[code]
        self.problem = Problem(code=code, message=_typeset(message or usual))
        super().__init__(code)


class OpsError(ApiError):
    """For the operator: its message is in English, and is left as it is."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code)
        self.problem.message = message


def granted(outcome: T | Refusal) -> T:
    """Where the game's refusals, which are values, become errors."""
    if isinstance(outcome, Refusal):
        raise ApiError(outcome)
    return outcome


def explain(error: Exception, round_id: object = None) -> ApiError:
    """What to tell a client. Only a fault of ours is logged."""
    match error:
        case ApiError():
            return error
        case StoreBusyError():
            return ApiError("busy")
        case StoreUnavailableError():
            return ApiError("unavailable")
        case AdminError():
            return OpsError(error.code, f"{str(error).capitalize()}.")
        case CommandFailedError():
            return ApiError("internal")
        case _:
            log.error("unexpected error", exc_info=error, extra=about(round_id))
            return ApiError("internal")


def in_english(error: ApiError) -> Problem:
    """For the operator."""
    if isinstance(error, OpsError):
        return error.problem
    code = error.problem.code
    plain = f"Bad value for {error.field}" if error.field else code.replace("_", " ").capitalize()
    return Problem(code=code, message=_IN_ENGLISH.get(code, f"{plain}."))


def malformed(error: ValidationError) -> ApiError:
    first = error.errors()[0]
    if not first["loc"]:
        return ApiError("bad_request", "Cette requête doit contenir un objet JSON.")
    fault = _FAULTS.get(first["type"], "a une valeur invalide").format(**first.get("ctx", {}))
    fault = fault.replace(" or ", " ou ")
    field, is_too_long = str(first["loc"][0]), first["type"].endswith("too_long")
    code = _TOO_LONG_CODES.get(field, "bad_request") if is_too_long else "bad_request"
    return ApiError(code, f"Le champ « {field} » {fault}.", field)


def _typeset(message: str) -> str:
    """French punctuation never wraps away from its word."""
    for mark in "!?:;»":
        message = message.replace(f" {mark}", f"\N{NO-BREAK SPACE}{mark}")
    return message.replace("« ", "«\N{NO-BREAK SPACE}")
