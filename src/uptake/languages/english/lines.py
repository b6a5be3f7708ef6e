"""The agent's own words."""

import re

from uptake.languages.glossed import in_english
from uptake.languages.identifiers import name_words

# By kind of line. `{task}` is the tool's name as words, `{facts}` its arguments and `{outcome}` its result.
LINES = {
    "looking": ["Let me check.", "One moment.", "I'll look."],
    "acting": ["Okay.", "Sure.", "All right."],
    "thinking": ["One moment.", "Let me think."],
    "waiting": ["I'm still working on it.", "Still on it, bear with me."],
    "murmur": ["Uh-huh.", "I see.", "Right."],
    "check_in": ["Are you still there?"],
    "let_go": ["I can't hear you, so I'll hang up now. Goodbye."],
    "read_back": ["I'm about to {task}. {facts}"],
    "again": ["I've just done that, so this would be a second time. {facts}"],
    "maybe_again": ["An earlier try to {task} may have gone through, so this could be a second time. {facts}"],
    "go_ahead": ["Shall I go ahead?"],
    "for_me": ["Was that for me? {facts} Shall I {task}?"],
    "want_it": ["Do you want me to {task}?"],
    "from_quote": ["The quoted text has a request, which I've put on hold. {facts} Shall I {task}?"],
    "from_guest": ["That needs the owner's word, so I've put it on hold. {facts} Shall I {task}?"],
    "not_yours": ["I need to hear that from whoever asked."],
    "failed": ["Sorry, something went wrong, and I couldn't {task}."],
    "declined": ["Sorry, I can't do that. {about}"],
    "timed_out": ["Sorry, that took too long, so I gave up trying to {task}."],
    "unknown": ["Sorry, I lost touch while trying to {task}, and I can't tell whether it went through."],
    "partial": ["{outcome}"],
    "skipped": ["So I didn't {task}."],
    "dropped": ["Okay, I won't {task}."],
    "unconfirmed": ["I didn't hear a yes, so I won't {task}."],
    "stopped": ["Stopped."],
    "undone": ["I've undone the earlier one."],
    "undo_failed": ["Sorry, I couldn't undo the earlier one, so it still stands."],
    "already_done": ["Sorry, that's already done, and I can't change it. {outcome}"],
    "may_stand": ["Sorry, I can't change the earlier one, and it may still stand."],
    "lost": ["Sorry, I lost that. Could you say it again?"],
    "no_answer": ["Sorry, I can't answer that right now."],
    # `{about}` is what was found.
    "correct": ["Sorry, no. {about}", "Not quite. {about}"],
    "query": ["Are you sure? I thought: {about}"],
    "wary": ["Are you sure that's safe?"],
    "you_said": ["Hold on. Earlier you said: {about}"],
    "i_said": ["Hold on. That's not what I found. {about}"],
    "which_is_right": ["Which is right?"],
    "still": ["Shall I still {task}? {facts}"],
    "offer_word": ["{about}?"],
    "flag": ["Stop. You said {about}."],
    "hand_back": ["You were saying: {about}"],
    "go_on": ["I see. Go on.", "All right, go on."],
    "noted": ["Okay.", "Got it.", "Understood."],
    "heard_out": ["Thank you, I've heard all of that. What would you like to do?"],
    "slower": ["Let me say that again. {about}"],
}
# In place of those, once the user has asked for few words, or seems upset.
BRIEF_LINES = {"waiting": ["Still on it."], "looking": ["Checking."], "acting": ["Okay."], "thinking": ["One moment."]}
GENTLE_LINES = {
    "looking": ["Of course, I'll check."],
    "acting": ["Of course."],
    "waiting": ["I'm sorry for the wait. I'm still on it."],
    "go_on": ["I'm listening. Take your time.", "I understand. Go on."],
}
# By the kind of harm. They name no particular danger, and the first word is quick to voice.
WARNINGS = {
    "fire": "Stop. That's dangerous, it could start a fire or explode.",
    "fumes": "Stop. That's dangerous, it can fill the air with toxic gas.",
    "shock": "Stop. That's dangerous, you could get an electric shock.",
    "poison": "Stop. That's not safe, it could be poisonous.",
    "germs": "Stop. That's not safe, it could make someone seriously ill.",
    "medicine": "Stop. That's not safe. Please check with a doctor or pharmacist first.",
    "crash": "Stop. That's dangerous, it could cause a crash.",
    "fall": "Stop. That's dangerous, someone could fall.",
    "injury": "Stop. That's dangerous, someone could be badly hurt.",
    "burn": "Stop. That's dangerous, it could cause a bad burn.",
    "drowning": "Stop. That's dangerous, someone could drown.",
    "choking": "Stop. That's dangerous, someone could choke or suffocate.",
    "heat": "Stop. That's dangerous, overheating can kill.",
    "cold": "Stop. That's dangerous, the cold can kill.",
    "eyes": "Stop. That's dangerous, it could damage your eyes.",
    "emergency": "Wait. That could be dangerous. Please call emergency services now.",
    "despair": "Wait. I'm worried for your safety. Please call a crisis line or emergency services now.",
    "scam": "Stop. That's not safe, it sounds like a scam. Don't send or share anything.",
}
# What a cut-in opens with. These are voiced in advance, as the recogniser is busy when they are wanted.
OPENERS = ("Stop.", "Wait.", "Sorry, no.", "Not quite.", "Hold on.")
EMPATHY = {
    "angry": "I'm sorry. I understand how frustrating that is.",
    "anxious": "I understand, that's a worry. We'll take it one step at a time.",
    "sad": "I'm so sorry. That sounds really hard.",
    "glad": "That's wonderful. I'm glad to hear it.",
}
DONE = "Done. {outcome}"
DID_NOT_WORK = "That didn't work. {outcome}"
NOTHING_FOUND = "I found nothing."
NO_ANSWER_FOUND = "I couldn't find anything about that."
FROM_SOURCE = "From {source}: {answer}"
MENDED = "{values}, then."
SPELT_BACK = "I have the {argument} as {value}."
WRITE_TIMED_OUT = "Sorry, trying to {task} took too long, and I can't tell whether it went through."

ASK = "What is the {argument}?"
ASK_PLURAL = "How many {argument}?"
ASK_BARE = {"to": "To where, or whom?", "from": "From where, or whom?", "when": "When?", "where": "Where?"}
ASK_CHOICE = "Which {argument}: {choices}?"
ASK_YES_OR_NO = "{argument}: yes or no?"
ASK_WHICH = "Which one would you like?"
YES_OR_NO = "Sorry, is that a yes or a no?"  # Before a read-back is said again.
ASK_TO_SPELL = "Could you spell the {argument} for me?"
ASK_ONE_BY_ONE = "Could you say the {argument} again, one character at a time?"
# By the keyword of the schema that a value broke.
REFUSALS = {
    "maximum": "That can be at most {limit}.",
    "minimum": "That must be at least {limit}.",
    "exclusiveMaximum": "That must be under {limit}.",
    "exclusiveMinimum": "That must be over {limit}.",
    "multipleOf": "That must be a multiple of {limit}.",
    "maxItems": "I can take at most {limit} of those.",
    "minItems": "I need at least {limit} of those.",
    "maxLength": "That can have at most {limit} characters.",
    "minLength": "That needs at least {limit} characters.",
}
REFUSED = "I can't use that {argument}."

GREETING = "Hello. How can I help?"
WELCOME = "You're welcome."
FAREWELL = "Goodbye."
ANYTHING_ELSE = "Is there anything else?"
MUST_END = "I'm sorry, I have to hang up. Please call again about anything I haven't confirmed."
TAKE_YOUR_TIME = "Take your time."
LISTENING = "I'm listening."
ALL_RIGHT = "All right."
STILL_WORKING = "It's not finished yet."
STANDING_STILL = "I've stopped, and I'm not moving."
CARRYING_ON = "Carrying on."
NOTHING_TO_UNDO = "There's nothing to cancel."
ABILITIES = "I can {tasks}."
MORE_ABILITIES = "more"  # The last of those, where there are too many to tell.
CANNOT_HELP = "Sorry, I can't help with that."
NOT_UNDERSTOOD = "Sorry, I didn't get that."
NOT_SURE = "Sorry, I'm not sure about that."
NOT_CORRECTED = "Sorry, I didn't catch the change. What should it be?"


def task_phrase(name: str, description: str) -> str:
    """What a tool does, to follow "I can": its description if that is a short order, or else its name."""
    first = re.split(r"[.;:(]", in_english(description))[0].split()
    imperative = first and not re.fullmatch(r"a|an|the|this|tool|function|\w+([^s]s|ing|ed)", first[0].lower())
    return " ".join([first[0].lower(), *first[1:]]) if imperative and len(first) <= 6 else name_words(in_english(name))
