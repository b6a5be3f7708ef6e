"""The closed classes of English that steer a conversation."""

from uptake.languages.phrases import Phrases

FILLER = Phrases("u+[hm]+|e+r+m*|a+h+|hu?m+|let me (think|see)|let's see|you know")
POLITE = Phrases("please|thanks?( you)?( very much| so much| a lot)?|cheers|oh|well|so|then|now|just|and")
ASKING = Phrases("(can|could|would|will) you|i (want|need) to|i'd like to|let's|you know what")
BACKCHANNEL = FILLER | Phrases(
    "m+|m+ ?h+m+|u+h+ ?hu+h*|huh|aha|ye[sp]|yeah|yup|ok|okay|right|all right|alright|sure|i see|got it|oh|wow|"
    "cool|nice|great|good|fine|go on|thanks?( you)?"
)
LAUGHTER = Phrases("a?(ha+)+h?|he(he)+|hee+|heh|(ho)+|laugh(s|ing|ter)|chuckles?|giggles?")
YES = Phrases(
    "ye[sp]|yeah|yup|sure|ok|okay|all right|alright|correct|right|exactly|absolutely|definitely|of course|"
    "m+ ?h+m+|uh huh|go ahead|go for it|(let's |please )?do( it| that)?|i (do|am|would)|it is|(i )?confirm(ed)?|"
    "(that's|that is|that sounds|sounds) (right|correct|fine|good|great|perfect|it)|perfect|great|fine|good"
)
AFTER_A_YES = Phrases(
    "it|that|this|them|that one|the|that's|that is|it's|all|(is )?what i (want|wanted|need|said|meant|asked for)|"
    "for (me|us)|you can|you('ve| have)? got it|the one|sign (me|us) up|"
    "(that|it) (works|will do)|(that|it)('d| would) be|lovely|wonderful|like that"
)
NO = Phrases("no|nope|nah|not (now|yet|really)|that's (wrong|not right|not it)|wrong")
YES_OR_NO = NO_THANKS = LEAVE_IT = Phrases("(?!)")  # English says "no" outright, and first.
STOP = Phrases("stop( it| that| there| talking| moving)?|halt|freeze|enough|that's enough|(be )?quiet|shut up")
HOLD_ON = Phrases(
    "wait|hold on|hang on|(one|a|give me (a|one)) (moment|second|sec|minute)|bear with me|(i'll )?be right back"
)
RESUME = Phrases("(go|carry) on|continue|resume|keep going")
CARRY_ON = RESUME | Phrases("go ahead|i'm (back|ready|here|still here)|you were saying")
NEVER_MIND = Phrases(
    "never ?mind( that)?|forget (it|that|about it|about that)|don't (bother|do it|do that)|"
    "do not do (it|that)|skip (it|that)|leave it|scratch that|i('ve| have)? changed my mind|"
    "i don't (want|need) (it|that|one)( after all| anymore| any more)?"
)
UNDO = Phrases("(cancel|undo|revert|reverse)( it| that| this)?( one| order| request)?|take (it|that) back")
CHANGE = Phrases("i meant|instead|make (it|that)|(change|switch) (it|that)( to)?|(it|that) should be|correction")
REPAIR = CHANGE | Phrases(
    "no|not|sorry|actually|wait|i mean|i said|or rather|w?h?oops|scratch that|on second thoughts?|changed my mind|"
    "my (mistake|bad)|wrong|nah|nope|rather|should (be|say|have said)|hang on|hold on|strike that|beg your pardon|"
    "stick with|better make|thinking about it|come to think of it|what am i saying|after all"
)
WRONG_VALUE = Phrases("(gave|told) you the wrong|(said|got|had) the wrong|got (that|it|the [a-z]+) wrong")
SHOULD_BE = Phrases("should (be|say|have been)|i said")
GO_BACK = Phrases(
    "(go|change it|put it|switch it|switch) back( to)?|(keep|stick with|leave) (it|the)|as (it was|before)|after all"
)
ORIGINAL = Phrases("(the )?(original|first|earlier|previous|old)( one| choice)?|what i (first )?said( first| before)?")
SWAP = Phrases("(other|wrong) way a?round|vice versa|swap (them|those)|backwards")
LEAVE_OUT = Phrases(
    "(forget( about)?|never ?mind|skip|scratch|scrap|cancel|drop|leave|don't (bother with|worry about|[a-z]+)|"
    "no need for) (the|that|those|my)"
)
AT_MOST = Phrases("under|below|up to|at most|(no|not|nothing) (more than|over|above)|less than|max(imum)?( of)?|within")
AT_LEAST = Phrases("over|above|at least|(no|not) (less|fewer) than|more than|min(imum)?( of)?")
OR = Phrases("or|but|although")
HEDGE = Phrases("maybe|perhaps|say|i think|i guess|better")
ABOUT_SPELLING = Phrases("letter|digit|character|as in|spel(t|led)|starts with|ends (with|in)")
SEQUENCE = Phrases("then|after that|afterwards|once (that's|that is|it's) done")
QUEUED = SEQUENCE | Phrases("next|also|as well|(when|once|after|as soon as) (you're|you are|you've|you|that's|it's)")
PRONOUN = Phrases("it|that|them|same")
FOLLOW_UP = Phrases("(what|how) about|same (for|but)|(now )?try")
ADDITION = Phrases(
    "^and|another|also|one more|a second|as well|plus|"
    "too(?! many| much| few| little| late| early| soon| big| small| long| short| far)"
)
DENIAL = Phrases("not|without|never|don't|do not|hold|skip|instead of|rather than|except")
NEGATION = DENIAL | Phrases("no")
NOT_FOR = Phrases("not (for|to|in|on|at|from|by|with)")
SWITCHED_OFF = NEGATION | Phrases("off|disabled?|false|nobody|none|[a-z]+n't|un(mute|lock|set|check)[a-z]*")
PROHIBITION = Phrases("don't(?! forget| let)|do not(?! forget| disturb)|never|i (don't|do not) (want|need)")
QUESTION = Phrases(
    "(what|who|where|when|why|which|how)('s)?(?! about| don't)|is(?! it possible)|are(?! you able)|was|were|does|did|"
    "has|(do|have) (you|i|we|they)(?! think| mind)"
)
LOOK_UP = Phrases(
    "(get|find|list|show|read|check|track|look|return|tell|convert|calculate|compute|estimate|retrieve|analy[sz]e|"
    "translate|define|report|provide)s?|search(es)?|fetch(es)?|query|lookup|info|status"
)
SEEKING = Phrases("find|look|search|show|list|see|check|tell|pull up|any|have you|work out|calculate|track")
ACTING = Phrases(
    "book|reserve|put|sign|add|set|send|pay|cancel|change|move|take|grab|make|create|update|register|apply|buy|remove|"
    "delete|schedule|report|renew|submit|start|turn|switch|extend|hold"
)
TELL_ME = Phrases(
    "tell me|look up|search( the web)?( for)?|find out|explain|i('d like| want| need) to know|can i|may i"
)
HOW_IS_IT_GOING = Phrases(
    "how('s| is) (it|that) (going|coming( along)?)|(is (it|that)|are you) (done|finished|ready)( yet)?|"
    "any (news|luck|progress|updates?)( yet)?|anything yet|how (much )?longer?|are you (still )?there|"
    "what's (happening|taking so long)|did (it|that) (work|go through)|how far (along )?(are you|is it)"
)
SOMEONE_NEAR = Phrases("honey|hon|darling|sweetie|sweetheart|babe|kids|mum|mom|mummy|mommy|dad|daddy")
ON_A_CALL = Phrases("i'm (still )?on (the phone|a call|hold)")
HAND_OVER = Phrases(
    "(put|putting|pass|passing|hand|handing|give|giving) you (over |on )?to|"
    "(i'll|let me|i'm going to|i will) put (him|her|my (wife|husband|partner|colleague)) on$|"
    "put [a-z]+( [a-z]+)? on the (phone|line)|"
    "(pass|passing|hand|handing|give|giving) the phone (over|to)|"
    "(talk|speak) (to|with) (my [a-z]+|him|her) (now|instead)|"
    "here's my (wife|husband|partner|son|daughter|mum|mom|mother|dad|father|colleague|friend|brother|sister)|"
    "(wants|would like|needs) (to (talk|speak) (to|with) you|a word)|will take it from here"
)
APOLOGY = Phrases("sorry|excuse me")
GREETING = Phrases("(hi|hello|hey)( there)?|good (morning|afternoon|evening)|are you there|can you hear me")
THANKS = Phrases("thanks?( you)?( very much| so much| a lot)?|cheers")
FAREWELL = Phrases("(good ?)?bye|see you|that's (all|it|everything)|that is all|that'll be all|nothing else")
REPEAT = Phrases("((can|could) you )?(say (that|it) again|repeat( that| it)?)|pardon|what was that|come again|what")
ABILITIES = Phrases("what (else )?can you (do|help with|help me with)( for me)?|help")
CLAIM_OF_SUCCESS = Phrases(
    "(i|we)('ve| have) (just |now |already |successfully )?([a-z]+ed|sent|set|made|put|paid|done|bought)|"
    "(has|have) been (successfully )?([a-z]+ed|sent|set|made|paid)|(i|we) (just )?([a-z]{3,}ed|sent) (it|your|you)|"
    "is (now )?(confirmed|complete|on its way|done)|all set"
)

PADDING = FILLER | POLITE
LEAD_IN = PADDING | GREETING | REPAIR | BACKCHANNEL

# Words that say nothing about which tool or value is meant.
FUNCTION_WORDS = Phrases(
    "a|an|the|this|that|these|those|it|its|it's|i|i'd|i'm|i'll|i've|me|my|we|us|our|you|your|he|she|they|them|their|"
    "is|are|was|were|be|am|do|does|did|have|has|can|could|would|will|may|should|to|of|in|on|off|at|for|from|with|by|"
    "about|as|into|up|out|and|or|but|if|so|some|any|one|what|what's|which|how|there|like|want|need|get|give|make|let's|"
    "please|thanks|thank|just|also|too|oh|um|uh|okay|ok|yes|yeah|no|not|sorry|actually|wait|mean|meant|instead|rather"
)
STEERING = FUNCTION_WORDS | PADDING | REPAIR | FOLLOW_UP
TRAILING = Phrases(
    "with|without|on|in|at|for|from|to|by|under|over|until|since|because|but|which|that is|if|as|not|it's|starting|"
    "up to|[a-z]{3,}ing (in|on|at|from|[a-z]+day)"
)
DANGLING = Phrases("the|my|and|but|or|because|for|from|with|of")  # No statement ends on these.
PHRASE_OPENERS = Phrases("and|but|or|so|because|which|if|when|until|at|in|on|for|from|with")
ARTICLES = Phrases("a|an|the|my|our")
POSITIONS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
HALTING_HINT = "Stop. Halt. Whoa. Pause. Abort."  # For the recogniser, which makes little of a lone shout.
JOINER = r"\b(?:and then|and also|and|then(?![.?!,])|also|plus|after that)\b"
SWITCH = "on|off|enabled?|disabled?"


def only_sounds_like_yes(text: str) -> bool:
    return False
