# Model-written utterances of callers who ramble, beside asides and musings of the same length.
rail:
  request:
    - "I need a return to Durham on Friday, because the car's failed its test again and I've given up on it."
    - "My niece is graduating, first one in the family, so what's the earliest train into Cardiff?"
    - "Read me the afternoon departures, and we'll settle on one over lunch."
    - "Two singles to Bath, please. Oh, and facing forwards, come to think of it."
    - "I'll take the ten fifteen, that leaves me time to drop the dog off."
    - "Book it from Leeds, no wait, from York, I forgot I'm staying over the night before."
    - "Is there, um, let me see, anything getting into Boston before, uh, nine or so?"
    - "Oh, hang on, only the direct ones, I can't haul this suitcase over a footbridge."
    - "Since the line's shut on Sunday, where does the replacement bus go from?"
  talk:
    - "I stood all the way to Crewe last week, with a reservation in my hand."
    - "We're heading up to the coast to scatter my father's ashes, it's where he grew up."
    - "Only fifty minutes late this time, you people really are spoiling us."
    - "I'm going to walk down to the station shortly and pick them up from the machine."
    - "That's far cheaper than I'd feared, you've made my whole morning."
  aside:
    - "Graham, have a look in my coat, the railcard should be in the inside pocket."
    - "Kids, get your shoes on while I finish with the train people, we're leaving in five."
  musing:
    - "If I got the early one I'd be up at five, but then the later one, hmm, cutting it fine."
    - "Forty-two each way, that's eighty-four, less a third, so fifty-six or thereabouts."
airline:
  request:
    - "My husband's six foot five and he suffers terribly, so can he have an exit row?"
    - "I'm after the, um, the thing that lets you get on the plane before everybody else."
    - "Move me to the evening flight, the meeting's bound to run over, it always does."
    - "Last time my bag went to Lisbon without me, so how much can I carry on?"
    - "Just list what's flying to Denver that weekend, and I'll talk it over with the others tonight."
    - "Add one checked bag. Make it a heavy one, actually, there'll be presents coming home."
    - "Let's go with the window seat, I mean to sleep the whole way."
    - "We fly back on the twelfth, sorry, the thirteenth, I was looking at the wrong month."
    - "Could I get, uh, one of those, um, vegetarian meals for the, uh, outbound leg?"
  talk:
    - "I haven't flown in twenty years and honestly I'm a bit sick with nerves."
    - "You left us on the floor at Newark all night with two toddlers."
    - "I'm finally going to meet my grandson, he's nearly three months old already."
    - "Charging extra for a seat on an airplane, what a marvelous business you're in."
    - "We'll be driving to the airport the night before and sleeping at my cousin's."
  aside:
    - "Honey, run upstairs and grab the passports, they're in the drawer under your socks."
    - "That case is never going to shut, Priya, take the boots out and wear them."
  musing:
    - "Land at six, an hour for bags, seven, then the bus, so eight at best."
    - "Why do I always leave flights so late, every single year, you'd think I'd learn."
hotel:
  request:
    - "Wait, sorry, just the places with a lift, my knees won't do stairs any more."
    - "Given that we land at seven in the morning, how early could we get into the room?"
    - "My friend Carla stayed with you in June and she loved her balcony, is that room free?"
    - "Do the rooms have a, oh, what's the word, the little bed with bars for a baby?"
    - "We'd like somewhere quiet at the back, since neither of us has slept properly in months."
    - "It's thirty years since our honeymoon there, would you believe, so I'd like a sea view."
    - "Find a few near the old town, and then we'll compare them when everyone's home."
    - "Three nights from the ninth. And parking, I suppose, we'll have the car with us."
    - "I'll have the double with breakfast, I'm no use to anybody without it."
  talk:
    - "Your so-called ocean view turned out to be a dumpster and half a seagull."
    - "We're coming for a wedding, so we'll hardly be in the room at all."
    - "It's my first trip on my own since Bill died, and it feels very odd."
    - "The night porter was so kind to my mother, she still talks about him."
    - "I'll ring my sister after this and let her know where we've ended up."
  aside:
    - "Do you mind sharing with your brother, sweetheart, or will you two just fight all night?"
    - "Turn the laptop round, Neil, I can't see the hotel pictures from over here."
  musing:
    - "The pool would be nice, but would I ever actually get in it, probably not."
    - "Mustn't forget the charger this time, that's three I've left in hotel rooms now."
restaurant booking:
  request:
    - "A table for five, no, six, I've gone and forgotten to count myself."
    - "Have you got, erm, anything around, let me think, half past seven on Saturday?"
    - "Hold on, it has to be indoors, I can't sit out with this hay fever."
    - "As the kitchen closes at ten, what's the latest we could sit down?"
    - "My father-in-law is coming and he's quite deaf, so a corner table would be best."
    - "We'll need one of those, um, those tall seats with a tray, for the little one."
    - "Push our booking back an hour, the babysitter can't get here till eight."
    - "I've just been promoted and I feel like showing off, so where does a good steak?"
    - "Give me three Thai places near the theatre, and we'll vote on it at the office."
  talk:
    - "I'm planning to propose over dessert, and she hasn't the faintest idea."
    - "We waited ninety minutes for soup last time, and it still arrived cold."
    - "There'll be a few of us coming straight from the funeral, so we may be subdued."
    - "Oh, I'm thrilled, we've been trying to get a table with you since Easter."
    - "We'll probably have a drink across the road first and wander over after."
  aside:
    - "Babe, text your mom and ask if she's bringing Walter, I've got the restaurant on."
    - "Stop pulling that face, Josh, you chose where we ate last time and you know it."
  musing:
    - "Me, the twins, Auntie Jo, that's four, and if Pete comes, which he won't, five."
    - "Italian again, or is that boring, I suppose it's a bit boring, hmm."
food ordering:
  request:
    - "One large pepperoni, please. Oh, and garlic bread, or I'll never hear the end of it."
    - "I'll have the lamb bhuna and a plain naan, I've been thinking about it all day."
    - "Two of the chicken burritos, no, hang on, one chicken and one bean, I got that wrong."
    - "Can I get the, uh, the noodles with, um, let's see, the black bean sauce?"
    - "Ooh, stop there, only the mild ones, I can't cope with chilli these days."
    - "Seeing as you're out of cod, what other fish have you got tonight?"
    - "My roommate wants the falafel wrap, and she says no onions on hers."
    - "I want some of that, oh, the green stuff, the dip made out of avocados."
    - "I'll go for the family bucket, we've been painting all day and nobody's fit to cook."
  talk:
    - "The oven packed up halfway through the roast, so you're rescuing us tonight."
    - "You forgot the rice last Friday, and the Friday before that as well."
    - "We've got the game on and a house full of starving teenagers here."
    - "Those dumplings of yours were the best thing I've eaten all year."
    - "I'm going to put the porch light on and dig out some change for the driver."
  aside:
    - "Marcus, take those headphones off and tell me what you want on your pizza."
    - "Clear your homework off the table, love, and get the plates out, food's coming."
  musing:
    - "I shouldn't have the fries, I really shouldn't, although I did skip lunch."
    - "Twelve and nine is twenty-one, plus the tip, split three ways, about eight each."
bank:
  request:
    - "I was paying for petrol and the card just wouldn't go through, so has it been blocked?"
    - "Run through the last few payments, and I'll tick them off against my receipts later."
    - "Send two hundred to my savings. Today if possible, before I go and spend it."
    - "Put me down for the fixed rate, I like knowing where I stand."
    - "Transfer fifty, no, sorry, sixty, I forgot I owe her for the taxi too."
    - "What's the, um, the balance on my, uh, hang on, my checking account?"
    - "Sorry to cut in, just the accounts without a fee, I can't justify paying monthly."
    - "Since Monday's a holiday, when will my wages actually show up?"
    - "My son's off to college and he's hopeless with money, is there an account that would suit him?"
  talk:
    - "You've closed the last branch in town, and I'm eighty-one and don't drive."
    - "I've been awake half the night thinking somebody's got hold of my details."
    - "That was the final mortgage payment, twenty-five years, I could honestly cry."
    - "Four cents in interest, well, I'll try not to spend it all at once."
    - "I'm about to cut the old card up and start using the new one."
  aside:
    - "Denise, was it you who spent ninety pounds at the garden centre on our card?"
    - "Shut the door behind you, mate, I don't want the whole office hearing my overdraft."
  musing:
    - "Rent goes out on the first, that leaves three hundred, minus the car, oh dear."
    - "Now what did I buy on the sixth, think, the sixth, was that the shoes?"
energy bills:
  request:
    - "I'd like to set up the, um, the thing where it comes out by itself every month."
    - "Can you lower my monthly payment, because they've cut my hours and things are tight?"
    - "We were away for the whole of August with everything off, so why is the bill higher?"
    - "Tell me what tariffs there are, and we'll sit down at the weekend and pick."
    - "I want to give a meter reading. Both meters, really, while I've got the torch out."
    - "Let's go with the two-year deal, I can't face doing all this again next winter."
    - "The reading's four one seven, no, four seven one, I haven't got my glasses on."
    - "Could you, er, send me a, um, a paper copy of the, let's see, March bill?"
    - "Oh, but only plans with no exit charge, we might be moving in the spring."
  talk:
    - "We're heating one room and wearing coats indoors, and it still goes up."
    - "I see you made record profits again, so glad I could do my bit."
    - "My wife always dealt with the bills, and I'm only now learning where everything is."
    - "We're having solar panels put on next month, so things should look rather different."
    - "That's a real weight off my mind, thank you for being so patient."
  aside:
    - "Hold the flashlight steady, Tommy, I can't read the meter with you waving it around."
    - "This is your hour-long showers, young lady, come here and look at this bill."
  musing:
    - "Hundred and ten a month, times twelve, thirteen twenty, that can't be right, can it."
    - "I really must write the reading down somewhere sensible instead of on old envelopes."
car insurance:
  request:
    - "Now that the car's kept in a garage, does my premium come down at all?"
    - "Our daughter's just passed her test and she's itching to drive, what would adding her cost?"
    - "How much is my, oh, what do you call it, the bit I pay myself on a claim?"
    - "I need cover for France, as we're driving down to see some old neighbours."
    - "A deer came straight out of the hedge at me last night, so I need to start a claim."
    - "Quote me for both levels, and I'll sleep on it and decide tomorrow."
    - "Renew it as it is. Well, with the windshield cover, I suppose, given my luck."
    - "I'll take the comprehensive, it's hardly any more and I'd only worry otherwise."
    - "Start it on the first, no wait, the thirtieth, that's when the old one ends."
  talk:
    - "Nobody was hurt, thank God, but my hands haven't stopped shaking since."
    - "Nineteen years without a claim and you reward me by doubling the price."
    - "I'm going outside in a bit to take some pictures of the damage."
    - "It mostly sits on the drive these days, now that I work from home."
    - "The money came through this morning, and I honestly didn't expect it so quickly."
  aside:
    - "Pop out and read me the mileage, would you, Sam, the keys are on the hook."
    - "Don't look at me like that, Linda, you were the one who backed into the gate."
  musing:
    - "Is it even worth claiming, by the time I've lost the discount, hmm, maybe not."
    - "Where did I put that policy, blue folder, no, I moved it, didn't I."
clinic:
  request:
    - "I'd like to see, um, Doctor, uh, Doctor Okafor, sometime next week if possible."
    - "Oh, hang on, mornings only, I can't get away once the lunch shift starts."
    - "If the blood test is a fasting one, am I still allowed my cup of tea?"
    - "My mother's had this cough three weeks and she won't ring herself, can you fit her in?"
    - "I need a, um, the letter that says I can go and see the specialist."
    - "Cancel Thursday's appointment, please, the rash cleared up by itself in the end."
    - "I went over on my ankle dancing at a wedding, silly really, is anybody free today?"
    - "Say which slots are open, and then I'll square one with my boss."
    - "Book me a flu jab. And the shingles one, while I'm there, saves a trip."
  talk:
    - "I've been waiting on these results for two weeks and I keep imagining the worst."
    - "Every morning I ring at eight, and every morning you're already full."
    - "We've just found out it's twins, and I haven't stopped grinning since."
    - "My neighbour's going to drive me in, so I shouldn't be late."
    - "The nurse was wonderful with my little boy, he didn't even notice the needle."
  aside:
    - "Keep the thermometer under your tongue, poppet, Mummy's just talking to the doctor's."
    - "Dad, sit back down and put that ice on it, I'm getting you an appointment."
  musing:
    - "When did it start, was it before the trip or after, must have been after."
    - "It's probably nothing, I'm probably making a fuss, but then again it has been a month."
pharmacy:
  request:
    - "I'll take the generic, it's all the same stuff and I'm not made of money."
    - "I need the ten milligram, no, the twenty, they put it up last month."
    - "Is my, uh, my prescription, um, the one from Monday, ready to collect yet?"
    - "Wait, only if it comes as a liquid, I can't swallow those big tablets."
    - "Since I'm already on blood thinners, which painkillers should I stay away from?"
    - "Grandpa's run out of his eye drops and he never said, could you deliver some?"
    - "I'm out of my, oh, the puffer thing, the blue one you breathe in."
    - "Could I have two months at once, as I'm off to Canada to see family?"
    - "The dog chewed right through the box, he's fine, but I need a replacement pack."
  talk:
    - "I take so many pills now that I practically rattle going upstairs."
    - "That's three trips I've made to your counter, and three times it wasn't there."
    - "I'll swing by after work, I have to pass you on the way home anyhow."
    - "He passed away on Sunday, so we won't be needing the deliveries now."
    - "That cream you suggested worked wonders, I slept right through for once."
  aside:
    - "Rosa, bring me the little brown bottle by the sink, no, the other one."
    - "Have you taken your lunchtime ones, dear, because they're still sitting here on the saucer."
  musing:
    - "Two a day, eleven left, so that gets me to, what, Saturday morning."
    - "Did I take it this morning or am I remembering yesterday, honestly, this head of mine."
clothes shop:
  request:
    - "Show me what raincoats you've got, and I'll narrow it down from there."
    - "I'd like to return these trousers. The belt too, now I think about it."
    - "I'll have the navy one, it goes with everything and won't show the dirt."
    - "Send it in a medium, actually no, a large, your things always come up small."
    - "Do you have those, um, those boots in a, let me look, a size seven?"
    - "Oh, nothing in wool though, it brings me out in a dreadful rash."
    - "Considering it was a gift and there's no receipt, what are my options?"
    - "My sister bought a green dress from you and she looks fabulous, is it still in stock?"
    - "I'm looking for a, what's it called, the wide sash men wear with a tuxedo."
  talk:
    - "One wash and it would fit the cat, so much for your premium cotton."
    - "I've lost thirty pounds this year, so nothing in my closet fits anymore."
    - "It's for a job interview, my first in ages, and I'm terrified."
    - "I'm going to try it on with the shoes tonight and see how I feel."
    - "The coat came yesterday and I've had three compliments on it already."
  aside:
    - "Stand still, Ollie, and let me see the label in the back of your jumper."
    - "Be honest, Jen, does this one I'm holding make me look washed out?"
  musing:
    - "Do I need another black sweater, no, do I want one, well, that's different."
    - "Sixty with twenty percent off, twelve, so forty-eight, hmm, still a lot for a shirt."
appliance repairs:
  request:
    - "I need someone out to the washing machine, because with four kids I'm drowning in laundry."
    - "It gave a great bang in the middle of Sunday lunch, so do you repair ovens?"
    - "Get me a price for the part, and then we'll decide whether it's worth keeping."
    - "Send an engineer on Monday. Have him knock loudly, mind, the bell doesn't work."
    - "Put me down for the eight o'clock slot, I'm up with the baby anyway."
    - "It's the dryer I want looked at, no, the dishwasher, sorry, it's been a long day."
    - "How much is the, uh, the call-out for, um, just having a look at it?"
    - "Sorry, before you go on, it must be after three, I can't miss the school run."
    - "As it's still under warranty, who pays for the labour on this?"
  talk:
    - "I took a whole day off work and your man never showed up."
    - "There's water creeping across the kitchen floor and I've used every towel we own."
    - "I'm going to empty the freezer and take it all round to next door."
    - "It was my mother's mixer, so I'd hate to see it thrown away."
    - "It's running like new, whoever you sent really knew what she was doing."
  aside:
    - "Put the screwdriver down, Frank, you've done quite enough to that poor machine."
    - "Mind the puddle, darling, and fetch me the mop from under the stairs."
  musing:
    - "Hundred and fifty to fix, three hundred new, and it's nine years old, hmm."
    - "Should have cleaned that filter months ago, shouldn't I, serves me right."
parcel delivery:
  request:
    - "My brother posted it last week and he keeps asking, so where has it got to?"
    - "I've lost the, um, the long number thing you follow it with, can you resend it?"
    - "Leave it round the back, please, things keep vanishing off our front step."
    - "I was in the shower for five minutes and missed him, can it come again tomorrow?"
    - "Tell me which lockers are nearby, and I'll work out which is on my way."
    - "Arrange a collection for Friday. It's two boxes, by the way, quite heavy ones."
    - "Let's do the overnight service, her birthday's tomorrow and I've left it late."
    - "Take it to number sixteen, no, eighteen, sixteen are away on holiday."
    - "What would it cost to send, um, about, let me see, four kilos to Ireland?"
  talk:
    - "Your driver's idea of a safe place was the recycling bin, on collection day."
    - "It's got my wedding dress in it, so you can imagine the state I'm in."
    - "I'll be in the garden most of the day, with the side gate open."
    - "It turned up after all, and not a single plate was broken."
    - "We've only just moved here, and nobody can ever find the house."
  aside:
    - "Was that a van, Maya? Go and look out the front window for me."
    - "Put your finger on this knot, pet, and pass me the brown tape."
  musing:
    - "If I nip out now he's bound to come, but I do need milk, oh, I don't know."
    - "Ordered it Monday, three working days, Tuesday, Wednesday, so it isn't even late yet."
phone contract:
  request:
    - "Hang on, just the ones with unlimited data, I can't keep running out mid-month."
    - "Since my contract ended in May, what exactly am I still paying for?"
    - "My youngest is starting high school and she'll need a phone, what's your cheapest line?"
    - "I need that, erm, that code thingy that lets me take my number with me."
    - "Switch on roaming for me, I'm in Spain next week and I'd be lost without maps."
    - "I dropped it in the lake showing someone a fish, so am I due an upgrade?"
    - "Go through the family plans, and we'll argue about it at dinner afterwards."
    - "Send me a new SIM. To my work address, actually, there's always someone there."
    - "I'll go with the twenty gig one, I'm on the wifi most of the time."
  talk:
    - "I have to hang out of the bathroom window to get one bar from you."
    - "His last voicemail is on that phone, and I couldn't bear to lose it."
    - "I'm going to shop around a bit before I sign up to anything."
    - "Another price rise, how thoughtful, and just in time for Christmas too."
    - "I can see the grandchildren on video now, it's made such a difference."
  aside:
    - "Tyler, get down here and explain how you used forty gigs in one week."
    - "Lend us your earring a second, Shaz, I can't get this SIM tray open."
  musing:
    - "Thirty-five a month for two years, eight hundred and forty, for a telephone, good grief."
    - "I could hang on to this one another year, the crack's not that bad, or is it."
gym:
  request:
    - "Book me into spin on Tuesday, no wait, Thursday, I've got my evenings muddled."
    - "When's the, um, the pool open for, uh, just ordinary lane swimming?"
    - "Oh, beginners' classes only, please, I can't even touch my toes at the moment."
    - "With the sauna being closed all month, do we get anything off the fee?"
    - "A friend from work wants to try it and he's a bit shy, can I bring him?"
    - "Sign me up for that, oh, the one like yoga but on the sliding machine."
    - "Freeze my membership until June, I'm having my shoulder operated on."
    - "I got out of breath tying my shoes yesterday, so how much is a personal trainer?"
    - "Read out the weekend classes, and the two of us will pick something later."
  talk:
    - "I've paid you for eleven months and been through the door precisely twice."
    - "I'm training for a half marathon in the fall, in memory of my dad."
    - "Half your treadmills have had out of order signs on since January."
    - "I swam twenty lengths this morning, and a year ago I couldn't manage one."
    - "I'm a bit anxious about walking in there among all those fit young people."
  aside:
    - "Is this your wet kit on the sofa, Callum, because it absolutely stinks."
    - "You can stop laughing, Bev, and put that biscuit down, you're coming with me."
  musing:
    - "Six in the morning, who am I kidding, I'll never get up for that."
    - "Twice a week would be about five dollars a go, if I went, big if."
library:
  request:
    - "Renew the gardening book for me. All of them, in fact, I've barely started any."
    - "I'll take the large print copy, my eyes get so tired in the evenings."
    - "Reserve the second in the series, no, the third, I read the second on holiday."
    - "Have you got anything on, um, on tracing, uh, family history, that sort of thing?"
    - "Ah, wait, only the audiobooks, I can't very well read while I'm driving."
    - "Seeing that the main branch is being refurbished, where do returns go now?"
    - "My grandson is mad about sharks and he's only five, what would you recommend?"
    - "I want to use the, um, the machine with the old newspapers on little reels."
    - "Can I book a study room, because the builders next door are driving me up the wall?"
  talk:
    - "I found it behind the radiator, and I'm ashamed to say it's two years overdue."
    - "Your story hour is the only thing that got me through that first winter."
    - "We're doing it for book club, and I'm the only one who hasn't finished."
    - "You're never open when working people can actually get there, it's maddening."
    - "I'm going to bring the whole pile back on Saturday when I have the car."
  aside:
    - "Look under your bed, Ellie, the library says we've still got the dinosaur one."
    - "Arthur, you've got your mug on a library book again, lift it off."
  musing:
    - "Have I read that one, there was a lighthouse in it, or was that the other one."
    - "Must put those books by the door tonight or I'll walk straight past them again."
car hire:
  request:
    - "We squeezed five of us into a hatchback last year, never again, so what's your biggest car?"
    - "Pull up what's available at the airport, and we'll choose once we've counted the bags."
    - "I need a car for the week. With a child seat, I almost forgot."
    - "I'll take the little one, I'm only pottering between the hotel and the beach."
    - "Drop-off in Portland, sorry, no, Seattle, we changed the route last night."
    - "Does that, uh, does that include, um, let me think, the mileage and everything?"
    - "Oh, hold on, automatics only, I never learned to drive a stick."
    - "Given your desk shuts at six, what do I do with the keys?"
    - "My partner wants to share the driving, but she's only twenty-three, is that allowed?"
  talk:
    - "You charged me two hundred for a scratch that was there when I got it."
    - "We're going to drive the whole coast road and just stop wherever we fancy."
    - "I've never driven on the other side before, and I'm dreading the roundabouts."
    - "The convertible was such a lovely surprise, we felt like film stars."
    - "I'll fill it up on the way back, there's a station just before your lot."
  aside:
    - "Dig your licence out, hon, it's in that bag right by your foot."
    - "No, Derek, we are not getting the sports car, put the brochure down."
  musing:
    - "Two big cases, the stroller, the golf clubs, would that all go in, I wonder."
    - "Thirty-eight a day for six days, two twenty-eight, and then fuel on top of that."
theatre tickets:
  request:
    - "I'd like seats in the, um, the upstairs bit that sticks out, not the very top."
    - "Swap our tickets for the matinee, as the last bus goes before the show ends."
    - "I saw it as a girl and cried for a week, are there any seats left?"
    - "Tell me what's on over Christmas, and we'll let the children choose afterwards."
    - "Two for Saturday night, please. And a programme, why not, it's a treat."
    - "We'll have the pair in row F, that's close enough to see their faces."
    - "Make it three adults, no, two and a senior, he's just turned sixty-five."
    - "How long does it, um, run for, with the, uh, the intermission and all?"
    - "Sorry, just aisle seats, I can't bend this leg for three hours."
  talk:
    - "A booking fee for printing my own ticket, that really is a stroke of genius."
    - "My granddaughter's in the chorus, so the whole family's coming down for it."
    - "We spent the entire first half looking at the back of a pillar."
    - "I'm going to hide them inside her birthday card and say nothing."
    - "We always came together, so it'll be strange having an empty seat beside me."
  aside:
    - "Check the calendar on the fridge, Moira, are we doing anything on the twentieth?"
    - "Shh, she's coming downstairs, Ben, hide that flyer before she sees it."
  musing:
    - "Stalls would be lovely, but ninety pounds, then again how often do I go."
    - "Was it Helen who hated musicals, or Ruth, one of them walked out of something."
letting agent:
  request:
    - "Since the lease runs out in September, when do I have to give notice?"
    - "My flatmate's moving out and her cousin wants the room, how do we change the names?"
    - "I need a copy of the, oh, the list of everything that was here when we came."
    - "Please send someone about the damp, it's got into the wardrobe and ruined my suit."
    - "I've been on my brother's couch since March, so have you got any studios at all?"
    - "Line up a few two-bedroom places, and we'll go round them and make up our minds."
    - "I'd like to view the one on Mill Lane. After five, ideally, now I think."
    - "Put us down for the Saturday viewing, we'll be over that way in any case."
    - "Search up to twelve hundred, no, say thirteen, I'm forgetting about my raise."
  talk:
    - "You're quick enough when the rent's a day late, I've noticed that."
    - "We're expecting in the spring, so this place is about to feel very small."
    - "I'm frightened we'll end up with nowhere, everything goes within the hour."
    - "We got the keys yesterday and ate chips on the floor, it was perfect."
    - "I'm going to give the place a proper scrub before your inspection."
  aside:
    - "Hold the other end of the tape, Anil, let's see if this sofa would even fit."
    - "Get the cat off the counter, babe, and keep her quiet, it's the agency."
  musing:
    - "Nearer work but no garden, or the garden and an hour on the bus, ugh."
    - "Five weeks' deposit plus the first month, that's, oh Lord, nearly three thousand."
vet:
  request:
    - "Could I bring the, um, the rabbit in for his, uh, his yearly shots?"
    - "Oh, wait, only when it's quiet, I can't have him near other dogs."
    - "As her operation's at nine, when should I take her food away?"
    - "My neighbor's cat is limping and she's got no car, can I bring it in for her?"
    - "We need another, um, the lampshade thing that stops him licking his stitches."
    - "Order more of the kidney food, please, it's the only thing she'll touch now."
    - "He got into the laundry and now a sock's missing, should I bring him in?"
    - "Explain the different pet plans, and we'll have a think about it this evening."
    - "Book her in for a checkup. Claws as well, actually, she's shredding the couch."
  talk:
    - "We had him sixteen years, and I still listen for him at the door."
    - "She's back to chasing pigeons already, you've all been absolutely marvellous."
    - "That hamster has now cost me more than my own teeth ever did."
    - "I'm going to try hiding the tablet in some cheese tonight."
    - "He hasn't eaten since yesterday and it's just not like him at all."
  aside:
    - "Grab his collar, Lucy, quick, he's seen the carrier and he's heading for the stairs."
    - "Get down, Biscuit, you daft thing, you're standing all over my notes."
  musing:
    - "Half a tablet per five kilos, and he's fifteen, so one and a half, I think."
    - "I knew I shouldn't have left that chocolate out, stupid, stupid thing to do."
hair salon:
  request:
    - "I'll have the cut and colour, I might as well do the thing properly."
    - "Put me in at two, no, make that three, I've got the dentist first."
    - "Is, um, is Nadia working on, let me see now, the eighteenth?"
    - "Hang on, only someone who knows curly hair, I can't go through that again."
    - "Since I had a patch test in April, do I need another one?"
    - "My boy's cut his own fringe and he has school photos tomorrow, can anyone rescue it?"
    - "I want that, oh, the French word, where they paint the highlights on by hand."
    - "Move my appointment to next week, I've got a cold and don't want to share it."
    - "There's a reunion coming up and my ex will be there, so what's free on Friday?"
  talk:
    - "I asked you for an inch off and came out looking like my uncle."
    - "It's just growing back after the treatment, so this is a big day for me."
    - "I'll bring a photo along, I'm hopeless at describing what I like."
    - "Everyone at the wedding said how nice it looked, I was so pleased."
    - "I've decided to let it go gray, I'm tired of fighting it."
  aside:
    - "Come and look at the back, Tash, is it as uneven as it feels?"
    - "Give me those scissors right now, mister, and go sit with your father."
  musing:
    - "Short might be nice for summer, but then I'd only spend a year growing it out."
    - "Last cut was before Easter, so that's eight, nine, goodness, ten weeks already."
taxi:
  request:
    - "Price up a car and a minibus, and we'll see how many are still standing later."
    - "A cab to the station, please. Stopping at a cash machine, if that's all right."
    - "Let's go with the six thirty pickup, I'd sooner be early than sweating."
    - "Collect me from the front entrance, no, the side one, they lock the front at ten."
    - "How much to, uh, to the hospital from, um, from Chestnut Avenue?"
    - "Oh, but it has to take a wheelchair, I can't fold this one up."
    - "With the bridge closed tonight, how much longer is the trip going to take?"
    - "My aunt needs fetching from bingo, and she'll want a hand with her bags."
    - "Send one of the, um, the big ones with the door that slides."
  talk:
    - "Your driver's been just around the corner for thirty-five minutes now."
    - "I'll be standing outside the bakery in a bright yellow raincoat."
    - "If I miss this flight I miss my own brother's wedding."
    - "He drove all the way back with my purse, I was so touched."
    - "We're going to finish our drinks and then head down to the lobby."
  aside:
    - "Find your coat, Gaz, and say your goodbyes, I'm getting us a cab."
    - "Have you got any cash on you, sweetie, I've only got this five."
  musing:
    - "I could walk it in half an hour, though in these shoes, hmm, perhaps not."
    - "Check-in at eight, forty minutes' drive, bit of traffic, so leave at seven, ish."
broadband:
  request:
    - "I need the line fixed by Monday, because I teach online and I've got thirty students waiting."
    - "It froze right on the winning goal last night, so is there a fault round here?"
    - "Talk me through the faster packages, and we'll weigh them up after the holidays."
    - "Send a new router, would you. A longer cable too, while you're about it."
    - "I'll take the basic package, it's only me and the crossword these days."
    - "Install it on the fourth, no, sorry, the fifth, we don't get the keys till then."
    - "How do I, um, change the, uh, let me see, the wifi password on this?"
    - "Wait a second, none with television, we never watch it and I won't pay for it."
    - "Since we were cut off for six days, what refund am I owed?"
  talk:
    - "Superfast, you call it, I could deliver my emails quicker on foot."
    - "I've turned it off and on so often the button's wearing away."
    - "I'm going to move the box into the hall and see if that helps."
    - "My mother's alarm runs through that line, so it does scare me when it drops."
    - "All the lights have gone green, oh, you're an absolute lifesaver."
  aside:
    - "Crawl under the desk, Danny, and tell me if that little light's still flashing."
    - "Whoever's streaming upstairs, knock it off, your mother's trying to test the internet."
  musing:
    - "Now which of these wires did I pull out, the grey one, no, that's the lamp."
    - "Switch and save six a month, or stay and save the bother, I never can decide."
florist:
  request:
    - "My colleague's retiring and she adores yellow, could you do something cheerful for about forty?"
    - "I'd like those, um, the big blowsy pink ones that come out in May."
    - "Deliver them before noon, please, since she goes off to her choir after lunch."
    - "I forgot our anniversary, and it's been very quiet at home, so what can you send today?"
    - "Describe a couple of the wreaths, and the family will agree on one tonight."
    - "A dozen tulips, please. And a vase, I doubt he owns such a thing."
    - "I'll have the mixed bouquet, that sounds much more her sort of thing."
    - "Sign it love from Kate, no, from all of us, or the others will sulk."
    - "Oh, hang on, nothing with lilies, I can't have them near the cats."
  talk:
    - "She grew sweet peas all her life, so it seemed right to have them there."
    - "Your seven-day freshness promise lasted until roughly teatime on the first day."
    - "He rang me in tears when they arrived, so you did a beautiful job."
    - "I'm going to pick them up myself and surprise her at the office."
    - "We're keeping the wedding small, just twenty of us in my parents' yard."
  aside:
    - "What's your nan's house number, Chloe, it's in the address book next to you."
    - "Take those dead ones off the windowsill, love, and give the vase a rinse."
  musing:
    - "Roses might be a bit much, it's only been three dates, or would she like that."
    - "Eight tables, two jars on each, sixteen, and one for the cake, seventeen."
dentist:
  request:
    - "Given that the crown's only a year old, will I be charged for refitting it?"
    - "My wife says I grind my teeth and she can't sleep, who do I see about that?"
    - "I've broken my, um, the plastic thing I wear at night, and I need another."
    - "Can I have, er, a cleaning on, um, let me check, the twenty-second?"
    - "I bit an olive at a party and it still had the stone, is there anything today?"
    - "Give me the prices for whitening, and I'll see what's left after payday."
    - "Book both the children in. Me as well, I suppose, I'm long overdue."
    - "I'll take the four o'clock, then I can go straight home and feel sorry for myself."
    - "Sorry, only the downstairs surgery, I can't manage your staircase on crutches."
  talk:
    - "I've been scared of dentists since I was seven, it's nothing personal."
    - "You've moved my appointment three times, and the tooth isn't getting any better."
    - "I smiled in a photograph for the first time in years, thanks to you."
    - "I'm going to take some aspirin and stick to soup until then."
    - "We're moving out of state in July, so this will be our last visit."
  aside:
    - "Open wide, buddy, and show me which one's wobbly, come into the light."
    - "Get the frozen peas out for me, Maureen, my whole jaw's throbbing."
  musing:
    - "Have it out and be done, or try and save it, oh, I hate this."
    - "That's what I get for eating toffee at my age, I never do learn."
garage:
  request:
    - "Book it in for Wednesday, no, Tuesday, I need it back for the weekly shop."
    - "It needs a new, um, the belt thing that squeals when it's cold, can you fit one?"
    - "Oh, hang on, only a day with a courtesy car, I can't get to work otherwise."
    - "Since the wheels are coming off anyway, what would new brakes add?"
    - "My nephew reckons it's the clutch, but he's no mechanic, so could you take a look?"
    - "Let's go with the cheaper tires, I'm selling it next year in any case."
    - "How long does a, uh, a full service, um, usually take you?"
    - "Quote for the work both ways, and we'll choose once we've seen the figures."
    - "I'd like an oil change this week, as we're towing the camper up to Maine."
  talk:
    - "It went in to you with one rattle and came home with two."
    - "I'll drop it off first thing and put the keys through your door."
    - "If it fails again I really don't know how I'll afford another."
    - "It was my grandfather's truck, and I learned to drive in it."
    - "Started first time in all that frost, I could have kissed you."
  aside:
    - "Press the brake pedal, Sandra, and keep your foot there while I look at the lights."
    - "How long has that warning light been on, son, and don't just shrug at me."
  musing:
    - "Four tyres at seventy, two eighty, plus the test, there goes the holiday money."
    - "Was it last spring I had it serviced, or the one before, where does the time go."
