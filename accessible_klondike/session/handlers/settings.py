"""Commands that read or change a setting."""

from collections.abc import Sequence

from ...commands.intents.settings import (
    AskSetting,
    ChooseDevice,
    ListDevices,
    ListSettings,
    SetChoice,
    SetLevel,
    SetSwitch,
    ShowTable,
    StepDevice,
    StepLevel,
)
from ...settings import Setting, Settings, Value
from ..effects import Signal
from ..events.base import Counted
from ..events.games import GameNotice
from ..events.moves import MoveNotice
from ..events.settings import DevicesListed, SettingNotice, SettingsListed, SettingTold
from ..state import Change, Handlers, State
from .keys import list_keys
from .microphone import forget_pace, open_if_shut


def restore(state: State, earlier: Settings) -> None:
    """Put back every setting that has changed since."""
    changed = [each for each in Settings.by_name.values() if earlier[each] != state.settings[each]]
    for setting in changed:
        state.set(setting, earlier[setting])
        state.tell(SettingTold(setting, earlier))
    if not changed:
        state.fail(MoveNotice.NOTHING_TO_RETRACT)
    state.change = None


def _change(state: State, setting: Setting[Value], value: Value, at_limit: bool = False) -> None:
    if not (state.change and state.change.settings_before):  # one command may change several
        state.change = Change(state.surroundings.clock(), state.settings)
    if setting is Settings.voice and state.settings.natural_voice:  # or no change would be heard
        _change(state, Settings.natural_voice, False)
    state.set(setting, value)
    state.tell(SettingTold(setting, state.settings, at_limit))
    if setting in (Settings.large_print, Settings.theme) and value and not state.settings.board:
        _change(state, Settings.board, True)  # they show nowhere else


def _ask(state: State, intent: AskSetting) -> None:
    if intent.setting is Settings.bindings:
        list_keys(state, intent)
    elif intent.setting is Settings.draw:
        state.tell(Counted(GameNotice.THIS_DRAW, state.table.view.draw))
        if state.settings.draw != state.table.view.draw:
            state.tell(SettingTold(intent.setting, state.settings))
    else:
        state.tell(SettingTold(intent.setting, state.settings))


def _level(state: State, intent: SetLevel | StepLevel) -> None:
    level = intent.setting
    if isinstance(intent, SetLevel):
        wanted = intent.number * level.unit
    else:
        wanted = state.settings[level] + intent.step * level.step
    value = max(level.lowest, min(wanted, level.highest))
    if level is Settings.speech_pause:
        forget_pace(state)
    _change(state, level, value, at_limit=value != wanted)


def _switch(state: State, intent: SetSwitch) -> None:
    def change() -> None:
        _change(state, intent.setting, intent.on)

    if intent == SetSwitch(Settings.push_to_talk, True) and state.spoken:
        state.confirm(SettingNotice.CONFIRM_PUSH_TO_TALK, change)
    else:
        change()
    if intent == SetSwitch(Settings.always_listen, True):
        open_if_shut(state)


def _choice(state: State, intent: SetChoice) -> None:
    setting = intent.setting
    choice = intent.choice or _stepped(setting.values, state.settings[setting], 1)
    silences = setting is Settings.output and choice in ("reader", "direct")
    brings_wake_word = not (state.surroundings.screen_reader or state.settings.headphones)
    if state.spoken and silences and brings_wake_word:
        state.confirm(SettingNotice.CONFIRM_VOICE_OFF, lambda: _change(state, setting, choice))
    else:
        _change(state, setting, choice)


def _stepped(names: Sequence[str], current: str, step: int) -> str:
    index = names.index(current) if current in names else 0
    return names[(index + step) % len(names)]


def _device(state: State, intent: ListDevices | StepDevice | ChooseDevice) -> None:
    device = intent.setting
    names = state.surroundings.devices.get(device, ())
    match intent:
        case StepDevice(step=step) if names:
            _change(state, device, _stepped(names, state.settings[device], step))
        case ChooseDevice(which=int(number)) if 1 <= number <= len(names):
            _change(state, device, names[number - 1])
        case ChooseDevice(which=str(wanted)) if wanted.casefold() == "default":
            _change(state, device, "")
        case ChooseDevice(which=str(wanted)):
            if matches := [name for name in names if wanted.casefold() in name.casefold()]:
                _change(state, device, min(matches, key=len))
            else:
                state.fail(DevicesListed(device, names, wanted))
        case _:
            state.tell(DevicesListed(device, names))


def _show(state: State, _: ShowTable) -> None:
    state.effects.append(Signal.SHOW_TABLE)
    state.tell(SettingNotice.TABLE_SHOWN)


HANDLERS: Handlers = {
    ListSettings: lambda state, _: state.tell(SettingsListed(state.settings)),
    AskSetting: _ask,
    SetLevel: _level,
    StepLevel: _level,
    SetSwitch: _switch,
    SetChoice: _choice,
    ListDevices: _device,
    StepDevice: _device,
    ChooseDevice: _device,
    ShowTable: _show,
}
