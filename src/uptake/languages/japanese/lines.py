"""The agent's own words: です・ます, as at a good reception desk. `{task}` is a noun, such as 内容の確認."""

from uptake.languages.japanese.tasks import task_phrase as task_phrase

LINES = {
    "looking": ["お調べします。", "確認します。", "少々お待ちください。"],
    "acting": ["かしこまりました。", "はい。すぐに対応します。", "わかりました。"],
    "thinking": ["少々お待ちください。", "そうですね。"],
    "waiting": ["もう少しお待ちください。", "お待たせしています。もう少しかかります。"],
    "murmur": ["はい。", "ええ。", "はい。", "なるほど。", "ええ。"],
    "check_in": ["もしもし。聞こえていますか？"],
    "let_go": ["もしもし。お声が聞こえないため、これで失礼します。"],
    "read_back": ["確認します。{task}ですね。{facts}"],
    "again": ["確認します。先ほどと同じ内容ですので、2回目になります。{facts}"],
    "maybe_again": ["確認します。先ほどの{task}が済んでいると、2回目になります。{facts}"],
    "go_ahead": ["よろしいですか？"],
    "for_me": ["すみません。今のは、私へのご依頼ですか？{facts}{task}を進めますか？"],
    "want_it": ["{task}を進めますか？"],
    "from_quote": ["確認します。引用の中に依頼があったので、保留にしています。{facts}{task}を進めますか？"],
    "from_guest": ["すみません。ご本人の了承が必要なので、保留にしています。{facts}{task}を進めますか？"],
    "not_yours": ["すみません。依頼されたご本人から、お返事をお願いします。"],
    "failed": ["申し訳ありません。エラーが起きて、{task}ができませんでした。"],
    "declined": ["申し訳ありません。それはお受けできません。{about}"],
    "timed_out": ["申し訳ありません。時間がかかりすぎて、{task}ができませんでした。"],
    "unknown": ["申し訳ありません。途中で接続が切れて、{task}ができたかどうか、わかりません。"],
    "partial": ["{outcome}"],
    "skipped": ["そのため、{task}はしていません。"],
    "dropped": ["はい。{task}は、やめておきます。"],
    "unconfirmed": ["確認が取れなかったので、{task}は、やめておきます。"],
    "stopped": ["止めました。"],
    "undone": ["先ほどの分は、取り消しました。"],
    "undo_failed": ["申し訳ありません。先ほどの分は取り消せず、そのまま残っています。"],
    "already_done": ["申し訳ありません。すでに済んでいて、変更できません。{outcome}"],
    "may_stand": ["申し訳ありません。先ほどの分は変更できず、残っているかもしれません。"],
    "lost": ["すみません。聞き取れませんでした。もう一度お願いできますか？"],
    "no_answer": ["すみません。今はお答えできません。"],
    "correct": ["すみません。違うようです。{about}", "いえ。正しくは、こうです。{about}"],
    "query": ["すみません。こちらでは、こう把握しています。{about}"],
    "wary": ["すみません。それは、危なくないですか？"],
    "you_said": ["すみません。先ほどは、こう伺いました。{about}"],
    "i_said": ["すみません。お調べした内容と違います。{about}"],
    "which_is_right": ["どちらが正しいですか？"],
    "still": ["このまま、{task}を進めますか？{facts}"],
    "offer_word": ["{about}、ですか？"],
    "flag": ["ストップ。今、{about}、と言いました。"],
    "hand_back": ["先ほどは、ここまで伺いました。{about}"],
    "go_on": ["はい。続きをどうぞ。", "ええ。どうぞ。"],
    "noted": ["はい。", "わかりました。", "かしこまりました。"],
    "heard_out": ["ありがとうございます。お話はわかりました。どうなさいますか？"],
    "slower": ["もう一度言いますね。{about}"],
}
BRIEF_LINES = {
    "waiting": ["もう少しです。"],
    "looking": ["確認します。"],
    "acting": ["はい。"],
    "thinking": ["お待ちください。"],
}
GENTLE_LINES = {
    "looking": ["はい。すぐにお調べします。"],
    "acting": ["はい。すぐに対応します。"],
    "waiting": ["申し訳ありません。もう少しだけ、お待ちください。"],
    "go_on": ["はい。ゆっくりで大丈夫ですよ。", "ええ。聞いていますよ。"],
}
WARNINGS = {
    "fire": "危ないです。火事や爆発のおそれがあります。やめてください。",
    "fumes": "危ないです。有毒なガスが出るおそれがあります。やめてください。",
    "shock": "危ないです。感電するおそれがあります。やめてください。",
    "poison": "危ないです。中毒を起こすおそれがあります。やめてください。",
    "germs": "危ないです。ひどく体を壊すおそれがあります。やめてください。",
    "medicine": "危ないです。先に、医師か薬剤師に相談してください。",
    "crash": "危ないです。事故になるおそれがあります。やめてください。",
    "fall": "危ないです。転んだり、落ちたりするおそれがあります。",
    "injury": "危ないです。大怪我をするおそれがあります。やめてください。",
    "burn": "危ないです。ひどいやけどをするおそれがあります。",
    "drowning": "危ないです。溺れるおそれがあります。やめてください。",
    "choking": "危ないです。窒息するおそれがあります。やめてください。",
    "heat": "危ないです。熱中症は、命に関わります。",
    "cold": "危ないです。体が冷えすぎると、命に関わります。",
    "eyes": "危ないです。目を傷めるおそれがあります。やめてください。",
    "emergency": "待ってください。危険な状態かもしれません。今すぐ、救急に電話してください。",
    "despair": "待ってください。あなたのことが心配です。今すぐ、相談窓口か救急に電話してください。",
    "scam": "危ないです。詐欺かもしれません。お金も情報も、渡さないでください。",
}
OPENERS = ("危ないです。", "待ってください。", "すみません。", "いえ。", "ストップ。")
EMPATHY = {
    "angry": "申し訳ありません。お怒りはごもっともです。",
    "anxious": "それはご心配ですね。一つずつ、確認していきましょう。",
    "sad": "そうでしたか。それは、おつらいですね。",
    "glad": "よかったですね。私もうれしいです。",
}
DONE = "完了しました。{outcome}"
DID_NOT_WORK = "すみません。うまくいきませんでした。{outcome}"
NOTHING_FOUND = "見つかりませんでした。"
NO_ANSWER_FOUND = "すみません。それについては、見つかりませんでした。"
FROM_SOURCE = "{source}には、こうあります。{answer}"
MENDED = "{values}ですね。"
SPELT_BACK = "復唱します。{argument}は、{value}ですね。"
WRITE_TIMED_OUT = "申し訳ありません。応答がなく、{task}ができたかどうか、わかりません。"

ASK = "{argument}を教えていただけますか？"
ASK_BY_KIND = {
    "date": "{argument}は、いつですか？",
    "time": "{argument}は、何時ですか？",
    "date-time": "{argument}は、いつの何時ですか？",
    "boolean": "{argument}は、ありと、なしの、どちらですか？",
}
ASK_HOW_MANY = "{argument}は、何{counter}ですか？"
ASK_CHOICE = "{argument}は、{choices}の、{which}にしますか？"
ASK_WHICH = "どれにしますか？"
ASK_TO_SPELL = "{argument}の読み方を、ゆっくり教えていただけますか？"
ASK_ONE_BY_ONE = "{argument}を、もう一度、一文字ずつお願いできますか？"
YES_OR_NO = "すみません。はいか、いいえで、お願いします。"
REFUSALS = {
    "maximum": "{argument}は、{limit}までです。",
    "minimum": "{argument}は、{limit}以上でお願いします。",
    "exclusiveMaximum": "{argument}は、{limit}未満でお願いします。",
    "exclusiveMinimum": "{argument}は、{limit}より大きい数でお願いします。",
    "multipleOf": "{argument}は、{limit}単位でお願いします。",
    "maxItems": "{argument}は、{limit}件までです。",
    "minItems": "{argument}は、{limit}件以上必要です。",
    "maxLength": "{argument}は、{limit}文字までです。",
    "minLength": "{argument}は、{limit}文字以上必要です。",
}
REFUSED = "すみません。その{argument}では、お受けできません。"

GREETING = "はい。ご用件をどうぞ。"
WELCOME = "どういたしまして。"
FAREWELL = "ありがとうございました。失礼します。"
ANYTHING_ELSE = "ほかに、ご用件はありますか？"
MUST_END = "すみません、ここで失礼します。残りのご用件は、おかけ直しください。"
TAKE_YOUR_TIME = "はい。ごゆっくりどうぞ。"
LISTENING = "はい。どうぞ。"
ALL_RIGHT = "わかりました。"
STILL_WORKING = "すみません。まだ終わっていません。"
STANDING_STILL = "はい。今は止まっています。"
CARRYING_ON = "続けます。"
NOTHING_TO_UNDO = "取り消すものは、ありません。"
ABILITIES = "{tasks}ができます。"
MORE_ABILITIES = "そのほかのお手伝い"
CANNOT_HELP = "すみません。それには対応していません。"
NOT_UNDERSTOOD = "すみません。よく聞き取れませんでした。"
NOT_SURE = "すみません。それは、わかりかねます。"
NOT_CORRECTED = "すみません。どのように変更しますか？"
