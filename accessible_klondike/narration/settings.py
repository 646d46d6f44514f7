"""The settings, and how to change each."""

from typing import Any

from ..session.events.settings import DevicesListed, SettingNotice, SettingsListed, SettingTold
from ..settings import Setting, Settings, Switch
from .games import DRAWS
from .words import PART, Describers, Style, sentences

DEVICES_IN_A_PART = 8
_VERBOSITIES = {1: "brief", 2: "normal", 3: "full"}
_OUTPUTS = {
    "auto": "my voice is on unless a screen reader is running",
    "voice": "my voice is on",
    "reader": "my voice is off, for your screen reader to speak",
    "text": "nothing is spoken",
    "direct": "speaking straight through your screen reader, where it allows that",
}
# Each group is one part of "settings": the setting, then a command that changes it.
HOW_TO_CHANGE: tuple[dict[Setting[Any], str], ...] = (
    {
        Settings.rate: "faster or slower",
        Settings.volume: "louder or quieter",
        Settings.voice: "next voice",
        Settings.natural_voice: "natural voice {}",
        Settings.verbosity: "brief, normal or full",
        Settings.output: "voice on or voice off",
    },
    {
        Settings.assist: "assist {}",
        Settings.auto: "auto {}",
        Settings.confirm_moves: "confirm moves {}",
        Settings.tips: "tips {}",
        Settings.warnings: "warnings {}",
        Settings.draw: "turn one at a time or turn three at a time",
        Settings.remember_progress: "remember my progress or forget my progress",
    },
    {
        Settings.sounds: "sounds {}",
        Settings.sound_volume: "sound volume 30",
        Settings.braille: "braille {}",
        Settings.braille_width: "braille width 32",
        Settings.quick_keys: "quick keys {}",
        Settings.one_switch: "one switch {}",
        Settings.scan_pause: "scan pause three seconds",
        Settings.pace: "pace 220",
    },
    {
        Settings.board: "board {}",
        Settings.large_print: "large print {}",
        Settings.theme: "next theme",
    },
    {
        Settings.microphone: "next microphone",
        Settings.speech_pause: "longer pause or shorter pause",
        Settings.always_listen: "always listen {}",
        Settings.headphones: "headphones {}",
        Settings.push_to_talk: "push to talk {}",
    },
)
_REMARKS: dict[tuple[Setting[Any], object], str] = {
    (Settings.auto, True): "safe cards go home after each move",
    (Settings.confirm_moves, True): "I will ask before each move",
    (Settings.quick_keys, True): "question mark lists them, and slash starts a typed command",
    (Settings.one_switch, True): "I offer each choice in turn, and any key but slash takes it",
    (Settings.headphones, True): "you can talk over me, with no wake word, until you quit",
    (Settings.always_listen, True): "I will open the microphone at every start",
    (Settings.push_to_talk, True): "tap Control T, then speak",
}


def setting_name(setting: Setting[Any]) -> str:
    return "pause" if setting is Settings.speech_pause else setting.name.replace("_", " ")


def setting_state(setting: Setting[Any], value: Any) -> str:
    name = setting_name(setting)
    match setting:
        case Settings.rate | Settings.pace:
            return f"{name} {value} words a minute"
        case Settings.volume | Settings.sound_volume:
            return f"{name} {value} percent"
        case Settings.speech_pause | Settings.scan_pause:
            return f"{name} {value / 1000:g} second{'' if value == 1000 else 's'}"
        case Settings.braille_width:
            return f"{name} {value} cells"
        case Settings.verbosity:
            return f"{name} {_VERBOSITIES.get(value, value)}"
        case Settings.output:
            return _OUTPUTS[value]
        case Settings.draw:
            return f"new games turn {DRAWS[value]}"
        case Settings.remember_progress:
            return "totals are kept on this computer" if value else "totals last until you quit"
        case Switch():
            return f"{name} {'on' if value else 'off'}"
    return f"{name}: {value or 'the default'}"


def _told(event: SettingTold, _: Style) -> str:
    value = event.settings[event.setting]
    state = setting_state(event.setting, value) + (", the limit" if event.at_limit else "")
    return sentences(state, _REMARKS.get((event.setting, value), ""))


def _listed(event: SettingsListed, _: Style) -> str:
    def entry(setting: Setting[Any], command: str) -> str:
        value = event.settings[setting]
        return f"{setting_state(setting, value)}; say {command.format('off' if value else 'on')}"

    return PART.join(sentences(*(entry(*row) for row in group.items())) for group in HOW_TO_CHANGE)


def _devices(event: DevicesListed, style: Style) -> str:
    device = event.setting.name
    if not event.names:
        cure = "listen" if event.setting is Settings.microphone else "voice on"
        tried = event.setting is Settings.voice and style.settings.output == "voice"
        return sentences(
            f"I have no {device}s to choose from", "" if tried else f"try {cure} first"
        )
    if event.not_found:
        return sentences(f"no {device} has that name", f"say {device}s for the list")
    names = [f"{device} {number}: {name}" for number, name in enumerate(event.names, 1)]
    starts = range(0, len(names), DEVICES_IN_A_PART)
    return PART.join(sentences(*names[at : at + DEVICES_IN_A_PART]) for at in starts)


_NOTICES = {
    SettingNotice.TABLE_SHOWN: "Table shown.",
    SettingNotice.CONFIRM_PUSH_TO_TALK: (
        "You will need a key before each command. Go ahead? Yes or no?"
    ),
    SettingNotice.CONFIRM_VOICE_OFF: (
        "You will then need the word solitaire before each command. Turn my voice off? Yes or no?"
    ),
}
DESCRIBE: Describers = {
    SettingNotice: lambda notice, _: _NOTICES[notice],
    SettingTold: _told,
    SettingsListed: _listed,
    DevicesListed: _devices,
}
