# Model-written tools, spoken requests and remarks for calibrating the tool chooser: a community radio station's scheduling and advertising desk.
- name: get_programme_schedule
  description: Show which programmes are on air on a day.
  effect: read
  arguments:
    date: {type: string, description: Day of broadcast, values: date}
    time: {type: string, description: Time of interest, values: time}
  requests:
    - "What's the programme schedule for {date}?"
    - "Which show is scheduled {date} at {time}?"
    - "Read me the station's listings for {date}, from {time} onwards."
    - "If I tune in {date} around {time}, what will I hear?"
    - "Who's behind the mic {date}?"
    - "Schedule for {date}."
    - "Could you run through the programme schedule?"
  remarks:
    - "The Sunday line-up was much more old-fashioned when I first volunteered."
    - "Why do they call it drive time?"
    - "Could you send me a recording of last week's gardening programme?"
- name: reschedule_show
  description: Move a programme to another day or time.
  effect: write
  arguments:
    show: {type: string, description: Programme title, values: [Folk Hour, Morning Brew, Late Jazz, Town Talk, Vinyl Vault, Sports Roundup]}
    new_date: {type: string, description: Day to move it to, values: date}
    new_time: {type: string, description: New start time, values: time}
  requests:
    - "Reschedule {show} to {new_date} at {new_time}."
    - "Move the {show} show to {new_time}."
    - "Can you change the broadcast day for {show} to {new_date}?"
    - "The council debate's going to overrun, so bump {show} to {new_time}."
    - "{show} clashes with the match, let's have it go out {new_date} instead."
    - "Move {show} to {new_time}."
    - "One of our shows needs rescheduling."
  remarks:
    - "Listeners grumbled for weeks when the quiz was moved."
    - "Do programmes generally lose their audience when they change slots?"
    - "I'd like to give my show a new name."
- name: book_studio
  description: Reserve a studio for recording or rehearsal.
  effect: write
  arguments:
    studio: {type: string, description: Which room, values: [Studio A, Studio B, Studio Two, the voice booth, the live room]}
    date: {type: string, description: Day of the session, values: date}
    start_time: {type: string, description: When it begins, values: time}
    hours: {type: integer, description: Length in hours, values: ["2", two, "3", three, four]}
  requests:
    - "Book {studio} for {date} at {start_time}, for {hours} hours."
    - "I'd like to reserve {studio} for a recording {date}."
    - "Can I have {hours} hours of studio time from {start_time}?"
    - "I've a guest coming {date} and need somewhere soundproof to tape us for {hours} hours."
    - "The band's turning up at {start_time} to lay down some tracks, so bag us a room."
    - "Book {studio}, {start_time}."
    - "I need to book a studio."
  remarks:
    - "The studio was freezing when we recorded the carols."
    - "Do egg boxes really soundproof a room?"
    - "Please have someone repair the headphones in the small studio."
- name: search_ad_slots
  description: Find unsold advertising airtime.
  effect: read
  arguments:
    daypart: {type: string, description: Part of the broadcast day, values: [breakfast, mid-morning, lunchtime, drive time, evening, overnight]}
    date: {type: string, description: Day of broadcast, values: date}
  requests:
    - "Search for open {daypart} ad slots {date}."
    - "Which advertising slots are still free in the {daypart} schedule?"
    - "Find me unsold commercial airtime for {date}."
    - "Is there any room left in the {daypart} breaks, or are we sold out?"
    - "Before I promise this client anything, what gaps have we got for commercials {date}?"
    - "Free ad slots, {daypart}."
    - "Are there any ad slots available?"
  remarks:
    - "We sold every single break during the carnival last year."
    - "Why do stations all seem to play their adverts at the same moment?"
    - "Find me a billboard to rent near the bypass."
- name: create_ad_campaign
  description: Buy a run of advertising spots for a business.
  effect: write
  arguments:
    advertiser: {type: string, description: Business being advertised, values: company}
    spots: {type: integer, description: Number of plays, values: number}
    start_date: {type: string, description: First day on air, values: date}
  requests:
    - "Create an ad campaign for {advertiser}, {spots} spots starting {start_date}."
    - "Book {spots} advertising spots for {advertiser}."
    - "Set up a new campaign for {advertiser} from {start_date}."
    - "{advertiser} have said yes to {spots} plays, so get them in the breaks."
    - "We're {advertiser}, and we want your listeners hearing our commercial from {start_date}."
    - "New campaign, {advertiser}."
    - "I'd like to start advertising on the station."
  remarks:
    - "That carpet warehouse jingle was stuck in my head for years."
    - "What makes a radio advert memorable?"
    - "Could you write me a funny script for our commercial?"
- name: getAdRates
  description: Quote the price of an advertising spot.
  effect: read
  arguments:
    spotSeconds: {type: integer, description: Length of the spot in seconds, values: ["10", fifteen, "20", thirty, "45", sixty]}
    daypart: {type: string, description: Part of the broadcast day, values: [breakfast, mid-morning, lunchtime, drive time, evening, overnight]}
  requests:
    - "What are your ad rates for {spotSeconds} seconds in the {daypart} show?"
    - "Give me the price of a {spotSeconds} second advert."
    - "How much does {daypart} advertising cost?"
    - "What's the damage for a {spotSeconds} second plug?"
    - "We're only a little bakery, what would {spotSeconds} seconds in the {daypart} break set us back?"
    - "Rates for {spotSeconds} second ads."
    - "Could you tell me your advertising rates?"
  remarks:
    - "An advert cost two pounds when the station first opened."
    - "Can advertising be written off against tax?"
    - "I want to pay the invoice for last month's adverts."
- name: get_campaign_play_log
  description: List when an advertiser's spots actually aired.
  effect: read
  arguments:
    campaign_id: {type: string, description: Campaign reference, values: code}
    since: {type: string, description: Earliest day to include, values: [Monday, last Friday, March 3rd, the first of June, yesterday]}
  requests:
    - "Pull up the play log for campaign {campaign_id}."
    - "How many times has campaign {campaign_id} aired since {since}?"
    - "List the times the adverts on {campaign_id} were played."
    - "The client swears they haven't heard {campaign_id} once since {since}, did it go out?"
    - "I need proof that {campaign_id} really made it on air."
    - "Play log, {campaign_id}."
    - "Can you show me when our adverts aired?"
  remarks:
    - "We used to write the logs by hand in a big red ledger."
    - "How many times does someone need to hear an advert before it sinks in?"
    - "Please take our campaign off the air straight away."
- name: submit_community_notice
  description: Add a free announcement of a local event to the on-air noticeboard.
  effect: write
  arguments:
    event: {type: string, description: What is happening, values: [jumble sale, blood drive, litter pick, school fair, choir concert, charity fun run]}
    date: {type: string, description: Day of the event, values: date}
    contact_phone: {type: string, description: Number for enquiries, values: phone}
  requests:
    - "Submit a community notice for the {event} {date}, contact {contact_phone}."
    - "Add our {event} to the on-air noticeboard."
    - "I'd like a free announcement about the {event} happening {date}."
    - "Could your presenters spread the word about our {event}? People can ring {contact_phone}."
    - "We're all volunteers and nobody knows the {event} is {date}, so give it a mention, would you?"
    - "Community notice, {event}."
    - "I've got a community notice to send in."
  remarks:
    - "Half the village came after you mentioned our fete."
    - "Do you need a licence to hold a raffle?"
    - "Can you print fifty posters for our jumble sale?"
- name: list_uncovered_shifts
  description: List upcoming programmes that have no presenter.
  effect: read
  arguments: {}
  requests:
    - "List the uncovered shifts."
    - "Which presenter shifts still need cover?"
    - "Show me the upcoming programmes that have no presenter."
    - "Where are the holes in our rota?"
    - "I've some spare evenings, is there anywhere you're short of a host?"
    - "Check uncovered shifts."
    - "Are any shifts still unfilled?"
  remarks:
    - "I once covered three shifts in a row during the floods."
    - "How do overnight presenters stay awake?"
    - "I'd like to claim my bus fare for the shift I covered."
