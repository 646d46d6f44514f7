"""The natural voice: how soon a key is answered, and whether a recognizer can tell its cards.

`python -m benchmarks.natural_voice keys` or `cards`. Each downloads what it needs.
"""

import argparse
import os
import random
import re
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import redirect_stdout

import numpy as np
from speech_recognition import AudioData

from accessible_klondike.commands.spoken import LANGUAGE
from accessible_klondike.engine.cards import DECK
from accessible_klondike.narration.speakers import common_clauses
from accessible_klondike.narration.words import Style
from accessible_klondike.settings import Settings
from accessible_klondike.speech.asr.beam_search import BeamSearch
from accessible_klondike.speech.asr.frames import RATE
from accessible_klondike.speech.asr.transcriber import Transcriber
from accessible_klondike.speech.asr.whisper import Whisper
from accessible_klondike.speech.asr.whisper_files import fetch_model
from accessible_klondike.speech.tts.messages import SAMPLE_RATE, VoiceSettings
from accessible_klondike.speech.tts.natural.lexicon import SMALL_NUMBERS, phonemes
from accessible_klondike.speech.tts.natural.model_file import fetch_voice, voice_folder
from accessible_klondike.speech.tts.reports import FetchResult
from accessible_klondike.speech.tts.voice import Voice
from accessible_klondike.speech.tts.worker.synthesiser import Piece, Synthesiser
from tests.player import Player
from tests.rigs.audio import VirtualAudio

from .voice import first_sound

DEALS, KEYS_A_DEAL = range(101, 106), 30
# Moving about, picking up and putting down, drawing, sending home and undoing.
KEYS = ("left", "right", "right", "tab", "tab", "up", "down", "enter", "enter", "d", "d", "h", "u")
TARGET_MS = 50


def key_replies() -> Iterator[str]:
    chance = random.Random(1)
    for deal in DEALS:
        player = Player(deal, quick_keys=True)
        for _ in range(KEYS_A_DEAL):
            player.conversation.key(chance.choice(KEYS))
            yield player.conversation.announcement().text


def time_keys() -> None:
    replies, rate = [text for text in key_replies() if text], Settings().rate
    wanted = len(set(map(phonemes, common_clauses())))
    with VirtualAudio() as audio, audio.record() as heard:
        os.environ.update(audio.env)
        launched = time.monotonic()
        voice = Voice(lambda report: None)
        voice.configure(rate, 100, "", 0, True, common_clauses())
        voice.say("Your game is as you left it.")
        print(f"launch to first sound: {1000 * (heard.wait_for_sound(launched) - launched):.0f} ms")
        while len(kept := list(voice_folder().glob("clauses/*.pcm"))) < wanted:
            time.sleep(0.5)
        megabytes = sum(path.stat().st_size for path in kept) / 1e6
        print(f"{wanted} clauses, {megabytes:.0f} MB, by {time.monotonic() - launched:.0f} s")
        voice.stop()
        times = [1000 * first_sound(heard, lambda t=t: voice.say(t), voice.stop) for t in replies]
        voice.close()
    print(
        f"{len(times)} replies to first sound: median {statistics.median(times):.0f} ms,"
        f" 95th percentile {np.percentile(times, 95):.0f} ms, worst {max(times):.0f} ms,"
        f" {sum(ms <= TARGET_MS for ms in times)} within {TARGET_MS} ms"
    )
    for ms, text in sorted(zip(times, replies, strict=True))[-5:]:
        print(f"  {ms:.0f} ms: {text}")


def recognize_cards(rates: list[int], natural: bool) -> None:
    """By the game's recognizer, which expects talk of cards, and by a Whisper with no prompt."""
    folder = fetch_model(lambda progress: None)
    transcriber, model = Transcriber(folder, LANGUAGE), Whisper(folder)
    search = BeamSearch(model, "", [])

    def unprompted(audio: AudioData) -> str:
        wave = np.frombuffer(audio.get_raw_data(RATE), np.int16).astype(np.float32) / 2**15
        transcripts = search.run(model.encode(wave), len(wave) / RATE).transcripts
        return max(transcripts, key=lambda transcript: transcript.score).text

    listeners = {
        "expecting cards": lambda audio: transcriber.recognize(audio).text,
        "unprompted": unprompted,
    }
    for rate in rates:
        with redirect_stdout(None):  # pyttsx3 prints
            clips = dict(spoken_cards(VoiceSettings(rate=rate, natural=natural)))
        for listener, recognize in listeners.items():
            heard = {name: recognize(audio) for name, audio in clips.items()}
            misses = [text for name, text in heard.items() if sounds_of(text) != sounds_of(name)]
            wrong_cards = sum(sounds_of(text) in map(sounds_of, clips) for text in misses)
            print(
                f"Rate {rate}, {listener}: {len(clips) - len(misses)} of {len(clips)},"
                f" and {wrong_cards} taken for another card. {misses}"
            )


def spoken_cards(settings: VoiceSettings) -> Iterator[tuple[str, AudioData]]:
    synthesiser = Synthesiser("benchmark", lambda failure: sys.exit("The natural voice failed."))
    synthesiser.configure(settings)
    for name in map(Style(Settings()).card, DECK):
        samples = synthesiser.render(Piece(f"{name}.", 0), patient=True)
        yield name, AudioData(np.pad(samples, SAMPLE_RATE // 5).tobytes(), SAMPLE_RATE, 2)


def sounds_of(text: str) -> str | None:
    """So that "4" is "four", and "ate" is "eight"."""
    words = re.sub(r"\b1?\d\b", lambda digits: SMALL_NUMBERS[int(digits[0])], text.lower())
    return phonemes(" ".join(re.findall("[a-z0-9]+", words)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["keys", "cards"])
    parser.add_argument("--rates", type=int, nargs="+", default=[180, 300])
    parser.add_argument("--system", action="store_true", help="cards by the system's voice")
    options = parser.parse_args()
    if fetch_voice(lambda percent: None) is not FetchResult.READY:
        raise SystemExit("The natural voice could not be downloaded.")
    if options.measure == "keys":
        time_keys()
    else:
        recognize_cards(options.rates, natural=not options.system)


if __name__ == "__main__":
    main()
