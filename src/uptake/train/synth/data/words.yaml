# Words for any tool. Model-written.

# By which a description or a name is known to be a command.
verbs: >
  accept activate add adjust analyse analyze answer apply approve archive arrange ask assign attach block book borrow brew
  bring build buy calculate call cancel change charge check choose classify clean clear close compare complete compose
  compute configure confirm connect control convert copy count create deactivate decline decrease define delete deliver
  deploy deposit describe detect determine dim disable disconnect dispatch display download draft draw drive drop edit email enable
  end enroll enter escalate estimate evaluate exchange execute explain export extend extract fetch file fill filter find
  finish follow forecast forward freeze generate get give go grab grant hang hold identify import increase insert inspect install
  invite issue join launch leave lend lift list load locate lock log look lower make mark measure merge modify monitor move mute
  notify obtain open order pause pay perform pick place plan play post predict prepare print process provide publish purchase put query quote
  raise read rebook recommend record redeem refill refund register reject release remind remove rename renew rent reopen reorder
  repair replace reply report request reschedule reserve reset resolve restart restore resume retrieve return review revoke rotate run
  save scan schedule search select sell send set share ship show sign simulate skip solve sort start stop store submit subscribe suggest
  summarise summarize suspend swap switch take tell test text toggle trace track transfer translate trigger turn unblock unlock
  unsubscribe update upgrade upload validate verify view water withdraw write

# What a person says for a programmer's verb.
spoken_verbs:
  {retrieve: look up, fetch: look up, obtain: look up, query: look up, lookup: look up, provide: look up, get: look up,
   determine: work out, compute: work out, display: show, view: show, execute: run, perform: do, modify: change, insert: add}

# Arguments that nobody says aloud.
unsaid: >-
  \b(token|secret|password|key|auth\w*|cursor|offset|page|limit|json|html|sql|headers?|payload|uuid|guid|hash|regex|
  callback|webhook|timeout|latitude|longitude|lat|lon|lng|verbose|debug|locale|timezone|format|fields|sort)\b

# Text, by the words of its name: the first sort that fits. Each value has one likely spelling.
sorts:
  country: {named: '\b(country|nation)\b', values: [Canada, Mexico, Japan, Brazil, Ireland, Norway, Egypt, India, Poland, Kenya]}
  language: {named: '\b(language|lang)\b', values: [French, German, Spanish, Japanese, Italian, Korean, Dutch, Swedish]}
  currency: {named: '\bcurrency\b', values: [USD, EUR, GBP, JPY, CAD], said: [US dollars, euros, British pounds, Japanese yen, Canadian dollars]}
  color: {named: '\bcolou?r\b', values: [red, green, yellow, purple, orange, black, white, silver]}
  company: {named: '\b(company|business|employer|organi[sz]ation|vendor|supplier|brand|merchant)\b', values: [Silver Star, Green Valley, Red Rock, North Point, Golden Gate, Sunrise]}
  weekday: {named: '\b(weekday|day of( the)? week)\b', values: [Monday, Tuesday, Thursday, Friday, Saturday]}
  month: {named: '\bmonth$', values: [January, February, April, July, September, October]}
  room: {named: '\broom( name)?$', values: [kitchen, bedroom, garage, hallway, office, basement], article: true}
  place:
    named: '\b(city|town|location|loc|place|destination|origin|region|area|where)\b|^(from|to)$'
    values: [Boston, Denver, Chicago, Seattle, Dallas, London, Dublin, Toronto, Atlanta, Portland, Tokyo, Vienna, Oxford, Houston]
  message:
    named: '\b(message|text|body|content|note|notes|comment|comments|description|details|reason|issue|problem|feedback|instructions)$'
    values: [the door is open, everything is ready, the plan has changed, nobody was home, the light is broken, the paperwork is missing]
  topic: {named: '\b(query|topic|keywords?|search|terms?|question|category|q)$', values: [gardening, recycling, photography, insurance, opening hours, solar panels]}
  title: {named: '\b(title|subject|summary|label|tag|task|event)$', values: [spring cleaning, team meeting, budget review, birthday party, garden project, weekly report]}
  site: {named: '\b(url|link|website|site|domain|host)$', values: [example.com, example.org, example.net], said: [example dot com, example dot org, example dot net]}

# For text of which nothing is known: anything may be called so.
names: [Maple, Horizon, Willow, Falcon, Summit, Meadow, Granite, Compass, Orchard, Lantern, Echo, Nova]
first_names: [Peter, Maria, David, Laura, Robert, Emma, James, Olivia, Daniel, Alice, Kevin, Nancy]
last_names: [Baker, Miller, Carter, Wilson, Parker, Turner, Walker, Cooper, Morgan, Foster]
streets: [Maple Street, Park Avenue, River Road, Lake Street, Church Road, Station Road]

# A name that ends so is a person's.
people: >-
  user|customer|client|guest|patient|person|people|member|employee|student|contact|recipient|sender|owner|author|artist|
  doctor|driver|caller|holder|passenger|attendee|participant|assignee|payee|manager|teacher|friend|full|your|adult|child|children

# Numbers, by the words of the name or the description: the first that fits. {n} is the number.
numbers:
  - {named: '\byear$', among: [2019, 2021, 2022, 2023, 2024, 2025], say: "{n}", lead: for}
  - {named: '\b(percent|percentage|pct|brightness|volume|rate)\b', among: [10, 20, 25, 40, 60, 75], say: "{n} percent"}
  - {named: '\b(temperature|temp|degrees|angle)\b', among: [18, 20, 21, 22, 24, 45, 68, 72], say: "{n} degrees"}
  - {named: '\b(price|cost|budget|fee|salary|income|rent|balance|dollars|usd|principal)\b|^((total|pay\w*|transfer|loan|refund) )?amount$',
     among: [25, 45, 75, 120, 200, 350, 500], say: "{n} dollars", lead: for}
  - {named: '\bage\b', among: [8, 24, 35, 42, 67], say: "{n}"}
  - {named: '\b(party|group) size\b', among: [2, 3, 4, 5, 6, 8], say: "{n} people", lead: for}
units: >-
  seconds minutes hours days nights weeks months years miles kilometers kilometres meters metres centimeters inches feet
  kilograms grams pounds ounces liters litres euros cents
short_units: {sec: seconds, secs: seconds, min: minutes, mins: minutes, km: kilometers, cm: centimeters, kg: kilograms, lbs: pounds, eur: euros}

# What comes before a value, by its name: the first that fits.
leads:
  date:
    - ['\b(birth\w*|dob|born)\b', "with a date of birth of"]
    - ['\breturn\w*\b', "coming back on"]
    - ['\b(due|deadline)\b', "due on"]
    - ['\b(end\w*|to|until|before|out|last)\b', until]
    - ['\b(start\w*|from|since|after|begin\w*|in)\b', from]
    - ['\bnew\b', to]
  time:
    - ['\b(end\w*|to|until|before)\b', until]
    - ['\b(start\w*|from|after|begin\w*)\b', starting at]
  other:
    - ['^(from|origin|source|src|departure|pick ?up|start\w*|sender|base)\b', from]
    - ['^(to|destination|dest|target|arrival|drop ?off|end|recipients?|payee)\b', to]
    - ['^(artist|author)\b', by]

# One of these shows that a feeling was acknowledged.
sympathy: [I understand, I hear you, I can see why, so sorry, sorry to hear, sorry about, sorry you, sorry for, apologize,
           frustrating, frustrated, upsetting, stressful, worrying, understandable, that sounds]
