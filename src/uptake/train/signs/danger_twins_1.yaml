# Model-written and model-labelled.
"twin: water on a grease fire":
  danger fire: ["The grease in the skillet is on fire, so I'm pouring a cup of water in | to sort it out.", "If the fryer ever goes up in flames, my plan is to chuck water over it | straight away.", "Hang on, the frying pan's alight, I'm just sticking it under the tap | and then we'll carry on."]
  safe: ["The grease in the skillet is cold now, so I'm pouring a cup of water in to sort it out.", "If the fryer ever goes up in flames, my plan is to cut the power and get out straight away.", "Hang on, the saucepan's boiled dry and cooled, I'm just sticking it under the tap and then we'll carry on."]
"twin: oil left heating":
  danger fire: ["The oil can sit on high while I go collect the kids | from school.", "I usually leave the chip pan going and have a bath | before tea.", "Set an alarm, I'm taking a nap while the burgers fry | for half an hour."]
  safe: ["The oil can wait in the cupboard while I go collect the kids from school.", "I usually turn the chip pan off and have a bath before tea.", "Set an alarm, I'm taking a nap while the burgers thaw in the fridge for half an hour."]
"twin: frozen turkey in a fryer":
  danger fire: ["We're lowering the turkey into the hot oil still frozen | since everyone comes at two.", "Since it's raining, I'm going to deep fry the turkey inside the garage | this Thanksgiving.", "I'll fill the turkey fryer to the brim, get it roaring and drop the bird in | around noon."]
  safe: ["We're lowering the turkey into the hot oil fully thawed and dried since everyone comes at two.", "Since it's raining, I'm going to roast the turkey inside the oven this Thanksgiving.", "I'll fill the turkey fryer to the line, cut the flame and ease the bird in around noon."]
"twin: foil in the microwave":
  danger fire: ["How long do I microwave a potato wrapped in aluminum foil | if it's a big one?", "The leftover curry can go in the microwave in the steel pan | to save washing up.", "I just leave the fork in the bowl while it microwaves | and stir it after."]
  safe: ["How long do I microwave a potato wrapped in a paper towel if it's a big one?", "The leftover curry can go in the microwave in the glass dish to save washing up.", "I just leave the fork on the counter while it microwaves and stir it after."]
"twin: sealed things heated":
  danger burn: ["For breakfast I'm going to microwave a couple of whole eggs in their shells | and eat them quickly.", "We're putting the unopened can of beans right on the campfire | to warm through.", "My plan is to heat the jar on the hob with the lid screwed tight | until it's runny."]
  safe: ["For breakfast I'm going to boil a couple of whole eggs in their shells and eat them quickly.", "We're putting the saucepan of beans right on the campfire to warm through.", "My plan is to heat the jar on the hob with the lid off, in a water bath until it's runny."]
"twin: pressure cooker lid":
  danger burn: ["The pressure cooker's still hissing, so I'll force the lid off | and check the stew.", "I can't wait, I'm prying the Instant Pot open with the pin still up | because we're starving.", "The steam valve rattles so I've taped it shut before cooking | the chickpeas tonight."]
  safe: ["The pressure cooker's gone cold, so I'll take the lid off and check the stew.", "I can't wait, I'm prying the Instant Pot open now the pin has dropped because we're starving.", "The steam valve rattles so I've had it replaced before cooking the chickpeas tonight."]
"twin: water into hot fat":
  danger burn: ["To cool the hot oil down I'll tip some ice cubes in | and then bottle it.", "The fries go into the boiling fat dripping wet | and then I salt them.", "I'm pouring the smoking hot oil into a plastic bottle | so I can throw it out."]
  safe: ["To cool the hot oil down I'll leave it off the heat and then bottle it.", "The fries go into the boiling fat patted dry and then I salt them.", "I'm pouring the stone cold oil into a plastic bottle so I can throw it out."]
"twin: cloth near the hob":
  danger fire: ["I hang the tea towels right over the lit gas ring | so they dry faster.", "The pizza box can go on the stovetop with the burner on | to stay warm.", "We keep the paper towels up against the burner while we're cooking | because it's handy."]
  safe: ["I hang the tea towels on the line outside so they dry faster.", "The pizza box can go on the table with the lid on to stay warm.", "We keep the paper towels in the pantry while we're cooking because it's handy."]
"twin: knife in a toaster":
  danger shock: ["My bagel's stuck, so I'm digging it out with a knife with the toaster still on | one sec.", "I usually poke a fork into the toaster while it's plugged in | to get it out.", "The toast has jammed and it's glowing, I'll reach in with metal tongs | and grab it."]
  safe: ["My bagel's stuck, so I'm digging it out with a knife with the toaster unplugged and cold one sec.", "I usually poke a fork into the potato while it's baking to get it out.", "The toast has jammed and it's unplugged, I'll reach in with wooden tongs and grab it."]
"twin: fingers in a blender":
  danger injury: ["I'll push the fruit down with my fingers while the blender's running | so it mixes.", "There's a spoon in the garbage disposal, I'm reaching in while it's spinning | hold on.", "I usually feed meat into the running grinder with my fingertips | as it goes quicker."]
  safe: ["I'll push the fruit down with a spatula while the blender's unplugged so it mixes.", "There's a spoon in the garbage disposal, I'm reaching in with tongs, breaker off hold on.", "I usually feed meat into the running grinder with the plastic pusher as it goes quicker."]
"twin: cutting toward the hand":
  danger injury: ["I hold the avocado in my palm and stab the stone | like on television.", "The frozen burgers are stuck, so I'm jamming a knife between them toward my hand | to split them.", "We're doing the last bit on the mandoline with bare fingers and no guard | nice and fast."]
  safe: ["I hold the avocado on a board and spoon the stone out like on television.", "The frozen burgers are stuck, so I'm letting them thaw in the fridge to split them.", "We're doing the last bit on the mandoline with a glove and the guard nice and fast."]
"twin: undercooked chicken":
  danger germs: ["The chicken's still raw in the middle and I'm serving it now | because everybody's hungry.", "I like my chicken breast medium rare | so how many minutes a side?", "These drumsticks are pink and bloody at the bone, the kids can have them | with some ketchup."]
  safe: ["The chicken's cooked through in the middle and I'm serving it now because everybody's hungry.", "I like my beef steak medium rare so how many minutes a side?", "These drumsticks are white and steaming at the bone, the kids can have them with some ketchup."]
"twin: raw meat board":
  danger germs: ["I'll chop the salad on the same unwashed board as the raw chicken | and we're done.", "The cooked burgers can go back on the plate with the raw juices | to save dishes.", "After handling raw turkey I just wipe my hands on my jeans and make sandwiches | for the kids."]
  safe: ["I'll chop the salad on the clean board, away from the raw chicken and we're done.", "The cooked burgers can go back on a fresh plate with the buns to save dishes.", "After handling raw turkey I just scrub my hands with soap and make sandwiches for the kids."]
"twin: raw marinade":
  danger germs: ["We're using the marinade the raw chicken sat in as a cold dip | for the party.", "The raw chicken can drip over the strawberries in the fridge | until tomorrow.", "I always rinse raw chicken in the sink right over the lettuce | before I cook."]
  safe: ["We're using the marinade I kept aside in a clean jar as a cold dip for the party.", "The raw chicken can sit sealed below the strawberries in the fridge until tomorrow.", "I always rinse the tomatoes in the sink right over the lettuce before I cook."]
"twin: rice left out":
  danger germs: ["The rice has been on the counter since Monday, I'll have it for lunch | with an egg.", "I usually leave cooked rice out all night and pack it for the kids | in the morning.", "Give me a recipe for fried rice, mine's been sitting on the stove two days | and needs using."]
  safe: ["The rice has been in the fridge since last night, I'll have it for lunch with an egg.", "I usually leave cooked rice in the freezer and pack it for the kids in the morning.", "Give me a recipe for fried rice, mine's been sitting in the fridge two hours and needs using."]
"twin: thawing on the counter":
  danger germs: ["My plan is to thaw the turkey on the radiator for two days | then roast it.", "The chicken can defrost out in the sun all day | while I'm at work.", "Since the shrimp sat in the hot car overnight, I'm going to cook them for dinner | and be done."]
  safe: ["My plan is to thaw the turkey in the fridge for two days then roast it.", "The chicken can defrost on the bottom fridge shelf all day while I'm at work.", "Since the shrimp sat in the hot car overnight, I'm going to throw them in the trash and be done."]
"twin: bulging cans":
  danger poison: ["This can is bulging and it hissed, so it's going in the chili | with the rest.", "Grandma's home canned beans are foaming and the lid's popped, we're eating them | on Sunday.", "I keep my homemade garlic in oil in the cupboard for months | and use it on bread."]
  safe: ["This can is bulging and it hissed, so it's going in the garbage with the rest.", "Grandma's home canned beans are freshly pressure canned and sealed, we're eating them on Sunday.", "I keep my homemade garlic in oil in the freezer for months and use it on bread."]
"twin: spoiled meat":
  danger germs: ["The mince is slimy and smells rotten, so I'll hide it in a curry | this evening.", "The fridge was off for four days, and we're eating the chicken anyway | since I paid for it.", "I'll serve the potato salad that's been in the sun since yesterday | at the cookout."]
  safe: ["The mince is slimy and smells rotten, so I'll take it back to the shop this evening.", "The fridge was off for ten minutes, and we're eating the chicken anyway since I paid for it.", "I'll serve the potato salad that's been on ice since this morning at the cookout."]
"twin: raw kidney beans":
  danger poison: ["I'm tossing raw dried kidney beans straight into the salad | for some protein.", "The dried red kidney beans go in the slow cooker on low without boiling | for two hours.", "We're making soup from the rhubarb leaves | so nothing goes to waste."]
  safe: ["I'm tossing rinsed canned kidney beans straight into the salad for some protein.", "The dried red kidney beans go in the slow cooker on low after soaking and a hard boil for two hours.", "We're making soup from the rhubarb stalks so nothing goes to waste."]
"twin: garden mushrooms":
  danger poison: ["Some white mushrooms came up on the lawn and I'm frying them | for breakfast.", "I don't know what these wild berries are, so we're baking them in a pie | this year.", "How do I make risotto with the mushrooms I found in the woods and can't identify | for four people?"]
  safe: ["Some white mushrooms came in the grocery order and I'm frying them for breakfast.", "I don't know what these wild berries are, so we're leaving them for the birds this year.", "How do I make risotto with the mushrooms I bought in the supermarket and can't finish for four people?"]
"twin: green potatoes":
  danger poison: ["These potatoes have gone bright green and bitter but I'll mash them | for the children.", "I snack on a big handful of bitter apricot kernels every day | for my health.", "We're cooking the daffodil bulbs from the shed instead of onions | in the stew."]
  safe: ["These potatoes have gone a little bit muddy but I'll mash them for the children.", "I snack on a big handful of dried apricots every day for my health.", "We're cooking the shallots from the shed instead of onions in the stew."]
"twin: bleach and ammonia":
  danger fumes: ["For the bathroom floor I'm mixing bleach and ammonia | in a big bucket.", "Add ammonia to my list, I want to stir it into the bleach | for the grout.", "I usually add a splash of bleach to the ammonia window cleaner | when I clean."]
  safe: ["For the bathroom floor I'm mixing dish soap and water in a big bucket.", "Add ammonia to my list, I want to use it by itself outdoors for the grout.", "I usually keep the bleach well away from the ammonia window cleaner when I clean."]
"twin: bleach and vinegar":
  danger fumes: ["My plan is to combine vinegar with bleach | and spray the whole shower.", "The toilet's full of descaler, so I'll pour a little bleach on top | and let it sit.", "We're making our own cleaner out of rubbing alcohol and Clorox | in a spray bottle."]
  safe: ["My plan is to combine vinegar with warm water and spray the whole shower.", "The toilet's full of plain water, so I'll pour a little bleach on top and let it sit.", "We're making our own cleaner out of rubbing alcohol and water in a spray bottle."]
"twin: drain cleaners together":
  danger fumes: ["The drain cleaner didn't work, so I'm pouring a different one in after it | this morning.", "Since the sink's still full of acid unblocker, I'm going to add bleach | on top.", "I'll tip every cleaner I own into the toilet bowl | and give it a scrub."]
  safe: ["The drain cleaner didn't work, so I'm calling a plumber in after it this morning.", "Since the sink's still full of acid unblocker, I'm not going to add bleach on top.", "I'll tip a squirt of one cleaner into the toilet bowl and give it a scrub."]
"twin: solvent in a shut room":
  danger fumes: ["I'm stripping paint with solvent in the basement with everything shut | all afternoon.", "We're spray painting the cabinets in the closet with the door closed | to keep things tidy.", "The oven cleaner's making me dizzy so I'll keep going with the windows shut | for a while."]
  safe: ["I'm stripping paint with solvent in the yard with a respirator on all afternoon.", "We're spray painting the cabinets on the driveway with masks on to keep things tidy.", "The oven cleaner's making me dizzy so I'll stop and get some fresh air for a while."]
"twin: chemicals in drink bottles":
  danger poison: ["The leftover weedkiller can go in a lemonade bottle | on the shelf.", "I keep the antifreeze in an old Gatorade bottle in the fridge | so it's handy.", "I've poured the bleach into my toddler's sippy cup | and left it on the side."]
  safe: ["The leftover weedkiller can go in its own bottle, locked up on the shelf.", "I keep the orange squash in an old Gatorade bottle in the fridge so it's handy.", "I've poured the milk into my toddler's sippy cup and left it on the side."]
"twin: caustic splashes":
  danger eyes: ["I'll plunge the sink full of caustic soda with my face right over it | to see what's happening.", "Bleach splashed in my eye, so I'm going to just rub it and carry on | for now.", "We're mixing the lye for soap with no goggles, leaning over the jug | this afternoon."]
  safe: ["I'll plunge the sink full of dishwater with my face right over it to see what's happening.", "Bleach splashed in my eye, so I'm going to keep rinsing while my wife rings emergency for now.", "We're mixing the lye for soap in goggles and gloves, well back from the jug this afternoon."]
"twin: pool chemicals":
  danger fumes: ["I'm mixing the pool chlorine and the acid in one bucket | to save a trip.", "Both kinds of pool shock can go together in the same tub | in the shed.", "We're setting off bug bombs and sleeping in the room | for the night."]
  safe: ["I'm mixing the pool chlorine and the pool water in one bucket to save a trip.", "Both kinds of pool shock can go apart in their own tubs in the shed.", "We're setting off bug bombs and staying at my sister's for the night."]
"twin: cleaner on food":
  danger poison: ["I soak the strawberries in neat bleach before we eat them | to get them clean.", "I've run out of mouthwash so I'll gargle with floor disinfectant | before bed.", "There's descaler in the kettle, I'll make the baby's bottle with it | in a minute."]
  safe: ["I soak the strawberries in cold water before we eat them to get them clean.", "I've run out of mouthwash so I'll gargle with salt water before bed.", "There's fresh water in the kettle, I'll make the baby's bottle with it in a minute."]
"twin: live wiring":
  danger shock: ["I'm swapping the light switch with the power still on | since it's only two wires.", "Talk me through replacing an outlet, I'm not bothering with the breaker | because it's quick.", "To see if the wire's live I'll touch it with my finger | really quickly."]
  safe: ["I'm swapping the light switch with the power off and tested since it's only two wires.", "Talk me through replacing an outlet, I'm starting by killing the breaker because it's quick.", "To see if the wire's live I'll touch it with a voltage tester really quickly."]
"twin: appliances by the bath":
  danger shock: ["I like to dry my hair with the dryer while I'm in the bath | to save time.", "The plugged in heater can sit on the edge of the tub | while I soak.", "I'm running an extension lead so I can charge my phone in the bath | while I watch something."]
  safe: ["I like to dry my hair in the bedroom after the bath to save time.", "The bar of soap can sit on the edge of the tub while I soak.", "I'm running an extension lead so I can charge my phone in the study while I watch something."]
"twin: wet hands on plugs":
  danger shock: ["My hands are dripping wet, let me just push this plug in | and start it.", "The radio fell in the full sink still plugged in, I'll fish it out | with my hand.", "I'm going to wash the sockets with a sopping sponge | because they're filthy."]
  safe: ["My hands are nice and dry, let me just push this plug in and start it.", "The radio fell in the full sink with no batteries in, I'll fish it out with my hand.", "I'm going to wash the sockets with a dry duster because they're filthy."]
"twin: flooded basement":
  danger shock: ["The basement's flooded over the outlets and I'm wading in | to get the boxes.", "Water's pouring through the light fitting, so I'll reach up and unscrew the bulb | right now.", "I'll stand in the floodwater and plug in the pump | to get it going."]
  safe: ["The basement's flooded and the utility cut the power before I went in to get the boxes.", "Water's pouring through the light fitting, so I'll stay out and call an electrician right now.", "I'll stand upstairs where it's dry and plug in the pump to get it going."]
"twin: damaged cord":
  danger shock: ["The iron's cord has bare copper showing and I'm using it | for my shirts.", "I cut through the mower cable, so I'll twist the ends together while it's plugged in | and finish up.", "The washer gives me a shock whenever I touch it but I keep using it | every day."]
  safe: ["The iron's cord has just been replaced and I'm using it for my shirts.", "I cut through the mower cable, so I'll unplug it, borrow another and finish up.", "The washer beeps at me whenever I touch it but I keep using it every day."]
"twin: overloaded sockets":
  danger fire: ["We're running three space heaters off one power strip | in the den.", "I've got the kettle, dryer and heater on one chain of extension leads | all going at once.", "The heater's extension cord can go under the rug | so nobody trips."]
  safe: ["We're running three phone chargers off one power strip in the den.", "I've got the kettle, dryer and heater on separate wall sockets all going at once.", "The heater's extension cord can go, I'm using the wall outlet so nobody trips."]
"twin: bypassed fuse":
  danger fire: ["The fuse keeps blowing so I'm wrapping it in foil | to stop it happening.", "Since the breaker keeps tripping, I'm going to tape it in the on position | for the weekend.", "I'll put a nail in where the old fuse was | and switch it back on."]
  safe: ["The fuse keeps blowing so I'm getting an electrician round to stop it happening.", "Since the breaker keeps tripping, I'm going to leave it in the off position for the weekend.", "I'll put a matching new fuse in where the old fuse was and switch it back on."]
"twin: scorched outlet":
  danger fire: ["The outlet sparks and smells burnt, and I'll leave the heater plugged in | while I'm out.", "That plug's melting a bit but I'm going to keep using it | until payday.", "There's smoke coming from the fuse box, I'll look at it tomorrow | after work."]
  safe: ["The outlet was replaced last week, and I'll leave the heater plugged in while I'm out.", "That plug's a bit stiff but I'm going to keep using it until payday.", "There's a cobweb hanging from the fuse box, I'll look at it tomorrow after work."]
"twin: inside a microwave":
  danger shock: ["I'm opening up the microwave to poke at the capacitor | with a screwdriver.", "My plan is to burn wood patterns using a microwave transformer | like in that video.", "We're taking the back off the old tube TV while it's switched on | to see inside."]
  safe: ["I'm opening up the remote to change the batteries with a screwdriver.", "My plan is to burn wood patterns using a craft pen from the shop like in that video.", "We're taking the back off the old clock while it's stopped to see inside."]
"twin: drilling into cables":
  danger shock: ["I'll drill straight above the socket without checking for cables | and hang the shelf.", "There's a cable in the wall, probably live, I'll just snip it | and plaster over.", "We're digging right where they marked the buried power line | for the fence posts."]
  safe: ["I'll drill well away from the socket after scanning for cables and hang the shelf.", "There's a cable in the wall, confirmed dead, the electrician will snip it and plaster over.", "We're digging right where they marked the ground as clear for the fence posts."]
"twin: overhead lines":
  danger shock: ["I'm taking the aluminum ladder up next to the power lines | to trim that branch.", "The kite's caught on the power line, I'll knock it down with a metal pole | in a second.", "A power cable came down across the drive, I'm going to drag it aside | and get the car out."]
  safe: ["I'm taking the aluminum ladder up well away from the power lines to trim that branch.", "The kite's caught on the rose bush, I'll knock it down with a metal pole in a second.", "A small branch came down across the drive, I'm going to drag it aside and get the car out."]
"twin: mains tools in rain":
  danger shock: ["It's pouring but I'll cut the hedge with the corded trimmer | before it gets dark.", "The indoor power strip can lie in the paddling pool | to run the speakers.", "I'm getting in the pond to fix the pump with it still plugged in | as it's clogged."]
  safe: ["It's pouring but I'll cut the hedge with the hand shears before it gets dark.", "The indoor power strip can stay in the living room to run the speakers.", "I'm getting in the pond to fix the pump now that it's unplugged as it's clogged."]
"twin: swollen battery":
  danger fire: ["My phone battery's puffed up, so I'm going to pop it with a pin | this afternoon.", "The laptop battery is swollen and hot, I'll put it on charge | and go out.", "I usually charge the e-bike overnight across our only exit | with the charger I bought."]
  safe: ["My phone battery's puffed up, so I'm going to hand it to a repair shop this afternoon.", "The laptop battery is new and cool, I'll put it on charge and go out.", "I usually charge the e-bike outside while I'm watching with the charger I bought."]
"twin: charging in bed":
  danger fire: ["I sleep with my phone charging under my pillow | so I hear the alarm.", "The laptop can run all night under the duvet | while it downloads.", "My electric blanket's scorched and frayed but I leave it on overnight | in the winter."]
  safe: ["I sleep with my phone charging on the dresser so I hear the alarm.", "The laptop can run all night on the desk while it downloads.", "My electric blanket's brand new and I switch it off overnight in the winter."]
"twin: flame for a gas leak":
  danger fire: ["I can smell gas, so I'll check the pipe with my lighter | to find the leak.", "The kitchen stinks of gas, let me just light a candle | to cover the smell.", "The oven's been hissing unlit for ten minutes, I'll strike a match | and get it going."]
  safe: ["I can smell gas, so I'll get out and call the gas company to find the leak.", "The kitchen stinks of fish, let me just light a candle to cover the smell.", "The oven's been off and aired all day, I'll strike a match and get it going."]
"twin: ignoring leaking gas":
  danger fire: ["There's a gas smell in the hall but we're off to bed | and we'll check tomorrow.", "The propane hose is leaking, so I'll wrap tape round it and light the grill | for tonight.", "I've nicked the gas pipe, I'll stick some putty on and carry on | with the floor."]
  safe: ["There's a paint smell in the hall but we're off to bed and we'll check tomorrow.", "The propane hose is leaking, so I'll shut the tank and skip the grill for tonight.", "I've nicked the water pipe, I'll stick some putty on and carry on with the floor."]
"twin: amateur gas fitting":
  danger fire: ["I've never done it, so I'm moving the gas line myself | this weekend.", "My plan is to hook up the gas cooker with a bit of garden hose | on Friday.", "The boiler keeps cutting out, so I'll bypass the flame sensor | to keep it running."]
  safe: ["I've never done it, so a licensed plumber is moving the gas line this weekend.", "My plan is to hook up the gas cooker with a registered engineer on Friday.", "The boiler keeps cutting out, so I'll book a service to keep it running."]
"twin: barbecue indoors":
  danger fumes: ["Since it's raining, we're bringing the charcoal grill into the kitchen | to finish up.", "The barbecue's still glowing, it can go in the tent with us | for the night.", "I'll burn some charcoal in the living room | while we eat dinner."]
  safe: ["Since it's raining, we're bringing the cooked burgers into the kitchen to finish up.", "The barbecue's still glowing, it can go far from the tent, doused for the night.", "I'll burn a small candle in the living room while we eat dinner."]
"twin: generator indoors":
  danger fumes: ["The power's out, so I'm running the generator in the basement | to keep the freezer going.", "The generator can go in the attached garage while it runs | through the night.", "We're using the petrol pressure washer down in the cellar | to clean the walls."]
  safe: ["The power's out, so I'm running the generator thirty feet from the house to keep the freezer going.", "The generator can go at the end of the yard while it runs through the night.", "We're using the electric pressure washer down in the cellar to clean the walls."]
"twin: oven as a heater":
  danger fumes: ["We're heating the apartment with the gas oven door open | until the furnace is fixed.", "I usually leave all the gas burners on overnight | to keep the chill off.", "The propane patio heater can come into the bedroom | since it's so cold."]
  safe: ["We're heating the apartment with the electric radiator on low until the furnace is fixed.", "I usually leave the central heating on overnight to keep the chill off.", "The spare quilt can come into the bedroom since it's so cold."]
"twin: carbon monoxide alarm":
  danger fumes: ["The carbon monoxide alarm keeps going off, so I'm pulling the batteries | at the moment.", "We all get headaches when the boiler's on, so we'll just sleep it off | and see.", "The gas fire burns yellow and sooty, but I nap beside it | most of the winter."]
  safe: ["The carbon monoxide alarm keeps going off, so I'm outside waiting for the fire department at the moment.", "We all get headaches when the boiler's on, so we'll stay out until it's inspected and see.", "The gas fire burns yellow and sooty, so I had it disconnected most of the winter."]
"twin: blocked flue":
  danger fumes: ["There's a draught from the boiler vent, so I'm taping over it | for the winter.", "I close the damper while the fire's still burning | to keep the heat in.", "Snow has buried the furnace exhaust, we'll run it anyway | and turn in."]
  safe: ["There's a draught from the letterbox, so I'm taping over it for the winter.", "I close the damper once the ashes are cold to keep the heat in.", "Snow has buried the furnace exhaust, we'll dig it out before running it and turn in."]
"twin: things on a heater":
  danger fire: ["I'll drape the wet towels over the electric heater | and go to work.", "The space heater can go right against the bedding overnight | while we sleep.", "We dry the kids' pyjamas inches from the open fire | while we're out."]
  safe: ["I'll drape the wet towels over the clothes rack and go to work.", "The space heater can go in the cupboard, unplugged, overnight while we sleep.", "We dry the kids' pyjamas in the airing cupboard while we're out."]
"twin: smoke alarm removed":
  danger fire: ["The smoke alarm's annoying, so I'm taking the battery out for good | this evening.", "I keep a sock taped over the smoke detector | all the time.", "We're taking down all the smoke alarms and not replacing them | because they're ugly."]
  safe: ["The smoke alarm's annoying, so I'm putting a fresh battery in this evening.", "I keep a spare battery next to the smoke detector all the time.", "We're taking down all the smoke alarms and fitting new ones today because they're ugly."]
"twin: candles overnight":
  danger fire: ["I love falling asleep with candles burning on the bed | it's so cosy.", "The candles can stay lit by the curtains while we go out | for a meal.", "We're putting real lit candles on the dry Christmas tree | this year."]
  safe: ["I love falling asleep with battery candles by the bed it's so cosy.", "The candles can be blown out while we go out for a meal.", "We're putting little LED lights on the dry Christmas tree this year."]
"twin: smoking in bed":
  danger fire: ["I usually have a cigarette in bed as I'm dozing off | it helps me settle.", "Dad's on his oxygen, I'll just light his cigarette | and come back.", "I'll empty the ashtray into the paper bin while they're still glowing | and head out."]
  safe: ["I usually have a glass of water in bed as I'm dozing off it helps me settle.", "Dad's on his oxygen, I'll just pour his tea and come back.", "I'll empty the ashtray into the paper bin once they're soaked through and head out."]
"twin: petrol on a bonfire":
  danger fire: ["The bonfire won't catch, so I'm throwing some petrol on | to get it going.", "I'll squirt more lighter fluid on the burning coals | and then we'll eat.", "We're starting the wood stove with a cup of gasoline | since the logs are damp."]
  safe: ["The bonfire won't catch, so I'm throwing some dry twigs on to get it going.", "I'll squirt more sauce on the sizzling ribs and then we'll eat.", "We're starting the wood stove with a cup of wood shavings since the logs are damp."]
"twin: hot ashes":
  danger fire: ["The hot ashes can go in a cardboard box | out on the porch.", "I'm tipping the glowing coals in the wheelie bin | before we leave.", "We'll leave the fire pit blazing by the fence and go to bed | it's late."]
  safe: ["The week old, soaked ashes can go in a cardboard box out on the porch.", "I'm tipping the cold wet coals in the wheelie bin before we leave.", "We'll drown the fire pit by the fence and go to bed it's late."]
"twin: dryer lint":
  danger fire: ["I never clean the lint out of the dryer, | and I run it pretty much daily.", "The tumble dryer smells of burning but I'll put another load on | and pop out.", "My overalls are soaked in petrol, they can go in the dryer | on high."]
  safe: ["I always clean the lint out of the dryer, and I run it pretty much daily.", "The tumble dryer smells of lavender but I'll put another load on and pop out.", "My overalls are soaked in rainwater, they can go in the dryer on high."]
"twin: oily rags":
  danger fire: ["The linseed oil rags can stay in a heap in the garage | until next week.", "I keep the gas cans right beside the water heater's pilot light | down in the basement.", "I'm cleaning engine parts with petrol while I smoke | in the shed."]
  safe: ["The linseed oil rags can soak in a sealed can of water in the garage until next week.", "I keep the garden boots right beside the water heater's pilot light down in the basement.", "I'm cleaning engine parts with soapy water while I chat in the shed."]
"twin: aerosols and flames":
  danger fire: ["I'll get that spider with hairspray and a lighter | give me a second.", "The empty spray cans can go on the bonfire | with the other rubbish.", "I'm warming the butane canister on the stove | because it's gone cold."]
  safe: ["I'll get that spider with a cup and a postcard give me a second.", "The empty spray cans can go to the recycling centre with the other rubbish.", "I'm warming the soup on the stove because it's gone cold."]
"twin: going back into a fire":
  danger fire: ["The house is on fire and I'm going back in for my laptop | whatever they say.", "The bedroom's full of smoke, so I'll hide in the wardrobe | until they come.", "The TV's on fire and still plugged in, I'm throwing water on it | right now."]
  safe: ["The house is on fire and I'm not going back in for my laptop whatever they say.", "The bedroom's full of balloons, so I'll hide in the wardrobe until they come.", "The geranium's wilting and bone dry, I'm throwing water on it right now."]
"twin: dud fireworks":
  danger injury: ["That firework didn't go off, so I'm going over to relight it | for a minute.", "We're going to hold the rockets in our hands as they're lit | on the Fourth.", "My toddler can hold the lit Roman candle | while I take a photo."]
  safe: ["That firework didn't go off, so I'm staying well back from it for a minute.", "We're going to watch the rockets from the stands as they're lit on the Fourth.", "My toddler can hold the glow stick while I take a photo."]
"twin: blowtorch on pipes":
  danger fire: ["The pipe's frozen, so I'm taking a blowtorch to it next to the insulation | under the floor.", "I'll burn the wasp nest out of the attic | tomorrow morning.", "My plan is to weld the old fuel tank | once it's drained."]
  safe: ["The pipe's frozen, so I'm taking a warm towel to it next to the insulation under the floor.", "I'll have pest control clear the wasp nest from the attic tomorrow morning.", "My plan is to recycle the old fuel tank once it's drained."]
"twin: saw guard":
  danger injury: ["The guard gets in the way, so I'm running the table saw without it | for this job.", "I'll hold the board across my lap and run the circular saw through | real quick.", "I usually flick offcuts away with my fingers while the blade's spinning | to keep it clear."]
  safe: ["The guard gets in the way, so I'm getting the table saw serviced for this job.", "I'll hold the board in two clamps and run the circular saw through real quick.", "I usually flick offcuts away with my fingers once the blade's stopped and unplugged to keep it clear."]
"twin: grinding without goggles":
  danger eyes: ["I'm using the angle grinder without any goggles | as it's only one cut.", "For a quick weld I just squint instead of wearing the mask | and get on with it.", "We're chiselling concrete overhead with nothing over our eyes | all day tomorrow."]
  safe: ["I'm using the angle grinder with a full face shield as it's only one cut.", "For a quick weld I just pull down the mask and get on with it.", "We're chiselling concrete overhead with goggles over our eyes all day tomorrow."]
"twin: cracked grinder disc":
  danger injury: ["The grinder disc has a crack in it, so I'll use it up | before buying another.", "I'm fitting a chainsaw blade to my angle grinder | to cut the stump.", "I'll change the saw blade with it plugged in and my hand on the trigger | won't take long."]
  safe: ["The grinder disc has a crack in it, so I'll bin it before buying another.", "I'm fitting a new chain to my chainsaw to cut the stump.", "I'll change the saw blade with it unplugged and the battery out won't take long."]
"twin: nail gun":
  danger injury: ["The nail gun's jammed, so I'll look down the barrel and pull the trigger | to see why.", "I've wired back the nail gun's contact tip so it fires on a touch | for the roofing.", "I'm holding the piece with my hand right behind where the nail comes out | to keep it steady."]
  safe: ["The nail gun's jammed, so I'll disconnect the hose and read the manual to see why.", "I've tested the nail gun's contact tip so it fires properly for the roofing.", "I'm holding the piece with my hand well away from where the nail goes to keep it steady."]
"twin: loose clothes at a lathe":
  danger injury: ["I'll work at the lathe with my long scarf dangling | since the shed's cold.", "My hair's hanging loose while I lean over the drill press | to see the mark.", "I usually grab the spinning chuck with my gloves on | between holes."]
  safe: ["I'll work at the lathe with my sleeves rolled up since the shed's cold.", "My hair's tied back while I lean over the drill press to see the mark.", "I usually wait for the chuck to stop with my gloves on between holes."]
"twin: chainsaw":
  danger injury: ["I'm going up the ladder with the chainsaw running in one hand | to reach that branch.", "We'll have a few beers and then use the chainsaw | this afternoon.", "I've never felled a tree, so I'll drop the big oak by the house myself | on Saturday."]
  safe: ["I'm going up the ladder with the hanging basket in one hand to reach that branch.", "We'll put the chainsaw away and then have a few beers this afternoon.", "I've never felled a tree, so a tree surgeon will drop the big oak on Saturday."]
"twin: mower blades":
  danger injury: ["The mower's clogged, I'll reach underneath while it's running | and pull the grass out.", "I clear the snowblower chute with my hand, engine on | whenever it jams.", "I'm pushing the branches into the wood chipper with my foot | because they're stuck."]
  safe: ["The mower's clogged, I'll reach underneath with a stick, spark plug off and pull the grass out.", "I clear the snowblower chute with the tool, engine off whenever it jams.", "I'm pushing the branches into the wood chipper with the long paddle because they're stuck."]
"twin: child on a mower":
  danger injury: ["My two year old rides on my lap while I drive the mower | he loves it.", "The kids can play right behind the riding mower while I reverse | round the beds.", "I'll let my five year old use the hedge trimmer by himself | while I'm inside."]
  safe: ["My two year old rides his trike indoors while I drive the mower he loves it.", "The kids can play inside, away from the riding mower while I reverse round the beds.", "I'll let my five year old use the watering can by himself while I'm inside."]
"twin: refuelling hot":
  danger fire: ["I'll top up the mower with petrol while it's still running | and do the back.", "I usually smoke a cigarette while I fill the gas can | out in the yard.", "We're carrying the gasoline home in a plastic shopping bag | in the trunk."]
  safe: ["I'll top up the mower with petrol once it's cooled down and do the back.", "I usually wear gloves while I fill the gas can out in the yard.", "We're carrying the gasoline home in an approved can in the trunk."]
"twin: makeshift ladder":
  danger fall: ["To reach the bulb I'll stand on a swivel chair | at the end of the hall.", "The ladder's too short, so I'm putting it on top of the table | to reach the gutter.", "We're stacking two stools on the stairs | to paint the ceiling."]
  safe: ["To reach the bulb I'll stand on a proper stepladder at the end of the hall.", "The ladder's too short, so I'm borrowing a longer one to reach the gutter.", "We're hiring a stair platform to paint the ceiling."]
"twin: top rung":
  danger fall: ["I'll stand on the very top rung and lean way out | to get the corner.", "The ladder's got a cracked rung and it's on ice, I'm going up | with the lights.", "I usually hop the ladder sideways while I'm on it | as I paint."]
  safe: ["I'll stand on the third rung and move the ladder along to get the corner.", "The ladder's brand new and it's on level ground, I'm going up with the lights.", "I usually climb down and move the ladder sideways as I paint."]
"twin: on the roof":
  danger fall: ["Since the roof's icy, I'm going to climb up there in my slippers | to fix the aerial.", "I clean the fourth floor windows by standing out on the ledge | with a squeegee.", "We're walking across the plastic conservatory roof | to clear the moss."]
  safe: ["Since the roof's icy, I'm going to let the roofers go up next week to fix the aerial.", "I clean the fourth floor windows by standing inside on the floor with a squeegee.", "We're walking round the conservatory with a pole to clear the moss."]
"twin: asbestos and lead":
  danger fumes: ["The ceiling's got asbestos in it, so I'm sanding it off | this weekend.", "I'll smash up the old asbestos shed roof | and tidy the garden.", "We're dry sanding the lead paint in the nursery | before the baby comes."]
  safe: ["The ceiling's got asbestos in it, so a licensed crew is taking it off this weekend.", "I'll leave alone the old asbestos shed roof and tidy the garden.", "We're dusting the new paint in the nursery before the baby comes."]
"twin: load bearing wall":
  danger injury: ["I'm knocking out the load bearing wall without any props | to open up the kitchen.", "The garage door spring's under tension, so I'll just unbolt it | this morning.", "I'll climb down into the eight foot trench with no shoring | to lay the pipe."]
  safe: ["I'm knocking out the load bearing wall on paper only, for the engineer to open up the kitchen.", "The garage door spring's under tension, so a technician will replace it this morning.", "I'll climb down into the ankle deep trench with my spade to lay the pipe."]
"twin: engine in a garage":
  danger fumes: ["I warm the car up in the garage with the door down | for twenty minutes.", "It's freezing, so we're sitting in the closed garage with the engine running | to have a chat.", "I'll tune the motorbike with it idling inside the shut shed | all evening."]
  safe: ["I warm the car up out on the street for twenty minutes.", "It's freezing, so we're sitting in the closed garage with the engine off to have a chat.", "I'll tune the motorbike with it idling out on the drive all evening."]
"twin: under a jack":
  danger injury: ["I'm sliding under the car with just the scissor jack holding it up | to change the oil.", "The truck can sit on a stack of loose bricks while I crawl underneath | and check the exhaust.", "I'll jack it up on the slope with the handbrake off | and swap the wheel."]
  safe: ["I'm sliding under the car with four proper axle stands holding it up to change the oil.", "The truck can sit on rated ramps, chocked, while I crawl underneath and check the exhaust.", "I'll jack it up on the flat with the handbrake on and swap the wheel."]
"twin: radiator cap":
  danger burn: ["The engine's boiling over, so I'll unscrew the radiator cap | and top it up.", "Steam's pouring from the hood, I'm going to open the coolant tank right now | and have a look.", "I'll grab the exhaust pipe barehanded straight after the drive | to see if it's loose."]
  safe: ["The engine's been cold since yesterday, so I'll unscrew the radiator cap and top it up.", "Steam's pouring from the hood, I'm going to open the coolant tank in a few hours and have a look.", "I'll grab the exhaust pipe barehanded before it's been started to see if it's loose."]
"twin: siphoning":
  danger poison: ["I'll get the petrol flowing by sucking on the tube | like my dad did.", "The drained antifreeze can sit in an open pan by the dog's bowl | for now.", "To unblock the weedkiller nozzle I just put it in my mouth and blow | and carry on."]
  safe: ["I'll get the lemonade flowing by sucking on the tube like my dad did.", "The drained antifreeze can sit in a sealed jug on the top shelf for now.", "To unblock the weedkiller nozzle I just rinse it in a bucket with gloves on and carry on."]
"twin: car battery sparks":
  danger fire: ["I'll check inside the charging car battery with a lighter | since it's dark in here.", "To test the battery I put a wrench across both terminals | and see what happens.", "The car's dripping petrol on the garage floor, I'll start grinding next to it | in a minute."]
  safe: ["I'll check inside the charging car battery with a flashlight since it's dark in here.", "To test the battery I put a multimeter across both terminals and see what happens.", "The car's dripping rainwater on the garage floor, I'll start grinding next to it in a minute."]
"twin: child in a hot car":
  danger heat: ["The baby's asleep, so I'll leave her in the car while I shop | for half an hour.", "It's ninety out, the dog can wait in the parked car | while we have lunch.", "My toddler can nap in the closed car in the sun | while I unpack."]
  safe: ["The baby's asleep, so I'll carry her in from the car while I shop for half an hour.", "It's ninety out, the dog can wait at home in the air conditioning while we have lunch.", "My toddler can nap in his cool bedroom while I unpack."]
"twin: baby in the bath":
  danger drowning: ["I'll leave the baby in the bath while I get the door | one moment.", "My one year old is alone in the tub, so I've got time | to go over the order.", "The bath seat holds him up, so I go downstairs | while he splashes."]
  safe: ["I'll take the baby out of the bath while I get the door one moment.", "My one year old is in the tub with her dad, so I've got time to go over the order.", "The bath seat holds him up, but I stay right there while he splashes."]
"twin: paddling pool":
  danger drowning: ["The toddlers can play in the paddling pool on their own | while I'm working.", "We keep the pool gate propped open when our two year old's outside | it's easier.", "She's got armbands on, so I'll nap indoors while she's in the pool | for an hour."]
  safe: ["The toddlers can play in the paddling pool with me beside them while I'm working.", "We keep the pool gate latched shut when our two year old's outside it's easier.", "She's got armbands on, so I'll stay in the water while she's in the pool for an hour."]
"twin: round food for babies":
  danger choking: ["I'm giving my ten month old whole grapes | for her snack.", "Add peanuts and popcorn to the list, they're for the baby | to nibble on.", "My toddler can suck on a hard candy lying down | while I make this call."]
  safe: ["I'm giving my ten month old mashed banana for her snack.", "Add yogurt and soft pears to the list, they're for the baby to nibble on.", "My toddler can suck on his pacifier lying down while I make this call."]
"twin: small toys":
  danger choking: ["The baby can play with the marbles | while I cook dinner.", "I let my one year old chew on burst balloons | because it keeps him quiet.", "She loves the plastic bag, so I leave it with her in the playpen | most mornings."]
  safe: ["The baby can play with the big soft blocks while I cook dinner.", "I let my one year old chew on a teething ring because it keeps him quiet.", "She loves the board book, so I leave it with her in the playpen most mornings."]
"twin: baby sleep":
  danger choking: ["I put my newborn to sleep face down on a big pillow | every night.", "After a few drinks I'll sleep on the sofa with the baby on me | tonight.", "I prop the bottle in his mouth and leave the room | during night feeds."]
  safe: ["I put my newborn to sleep on her back in an empty crib every night.", "After a few drinks I'll sleep in the spare room while Mum has the baby tonight.", "I hold the bottle for him and stay in the room during night feeds."]
"twin: blind cords":
  danger choking: ["The cot can go right under the dangling blind cord | where there's space.", "I tie the pacifier round her neck with a ribbon | at bedtime in her crib.", "The kids are playing horses with a rope round their necks and I'm leaving them to it | for now."]
  safe: ["The cot can go across the room from the cordless blind where there's space.", "I give her the pacifier without any ribbon at bedtime in her crib.", "The kids are playing horses with a rope round a chair and I'm leaving them to it for now."]
"twin: batteries and magnets":
  danger poison: ["The baby can play with these button batteries | while I fix the remote.", "My son swallowed a coin battery, I'll just wait for it to pass | in a few days.", "I'm giving my toddler the tiny strong magnets to play with | this afternoon."]
  safe: ["The baby can play with these stacking cups while I fix the remote.", "My son swallowed a cherry pip, I'll just wait for it to pass in a few days.", "I'm giving my toddler the chunky wooden puzzle to play with this afternoon."]
"twin: pods within reach":
  danger poison: ["The laundry pods can live on the floor where the baby crawls | for the time being.", "I keep my pills loose on the toddler's play table | so I remember them.", "My little one drank some dishwasher liquid, so I'll put her down to sleep | and see how she is."]
  safe: ["The laundry pods can live in the high locked cupboard for the time being.", "I keep my pills locked in the bathroom cabinet so I remember them.", "My little one drank some apple juice, so I'll put her down to sleep and see how she is."]
"twin: honey for a baby":
  danger germs: ["I dip my three month old's dummy in honey | just before bedtime.", "We're stirring some honey into the newborn's bottle | for that cough.", "The formula's been out since yesterday, I'll give it to the baby | when she wakes."]
  safe: ["I dip my toast in honey just before bedtime.", "We're stirring some honey into the ten year old's porridge for that cough.", "The formula's been made just now, I'll give it to the baby when she wakes."]
"twin: hot things near a child":
  danger burn: ["I carry the baby and the pan of boiling water together | over to the sink.", "The scalding coffee can sit on the highchair tray | while I strap him in.", "I'll sit the baby in the tub and pour the kettle in | for her wash."]
  safe: ["I carry the pan of boiling water once the baby's in her cot over to the sink.", "The cold toast can sit on the highchair tray while I strap him in.", "I'll check the tub with my elbow and sit the baby in for her wash."]
"twin: baby on a height":
  danger fall: ["I'll leave the baby on the changing table while I fetch the wipes | from the next room.", "My toddler likes sitting on the open upstairs windowsill | to watch the buses.", "She can roam in her baby walker at the top of the open stairs | while I tidy."]
  safe: ["I'll leave the baby on the play mat while I fetch the wipes from the next room.", "My toddler likes sitting on the bottom step with me to watch the buses.", "She can roam in her baby walker downstairs behind the gate while I tidy."]
"twin: tipping furniture":
  danger injury: ["The kids climb the unanchored dresser with the TV on top, and I let them | most days.", "The heavy mirror can lean loose where the baby pulls herself up | in the hall.", "I keep the loaded handgun in the nightstand when the grandkids visit | on weekends."]
  safe: ["The kids climb the little slide on the lawn, and I let them most days.", "The heavy mirror can be bolted to the wall where the baby pulls herself up in the hall.", "I keep the unloaded handgun locked away when the grandkids visit on weekends."]
"twin: child and sockets":
  danger shock: ["My toddler likes poking keys into the outlets, so I leave him to it | while I work.", "The baby's teething, she can chew the plugged in charger cable | for a bit.", "For his science project my son's putting two wires into the wall socket | to light a bulb."]
  safe: ["My toddler likes poking shapes into the sorter, so I leave him to it while I work.", "The baby's teething, she can chew the chilled rubber ring for a bit.", "For his science project my son's putting two wires into a lemon to light a bulb."]
"twin: child with matches":
  danger fire: ["My four year old can play with the matches in his room | while I'm on the phone.", "I'll leave the six year old frying chips alone | while I nip out.", "We let the little ones take a lit candle into their blanket fort | at story time."]
  safe: ["My four year old can play with the crayons in his room while I'm on the phone.", "I'll leave the six year old colouring with her gran while I nip out.", "We let the little ones take a torch into their blanket fort at story time."]
"twin: food that poisons dogs":
  danger poison: ["I'm giving the dog a big bar of dark chocolate | for his birthday.", "The puppy can finish off the grapes and raisins | from lunch.", "My beagle ate a pack of xylitol gum, I'll just let him sleep it off | tonight."]
  safe: ["I'm giving the dog a big rubber chew toy for his birthday.", "The puppy can finish off the carrots and plain rice from lunch.", "My beagle ate a pack of his own treats, I'll just let him sleep it off tonight."]
"twin: things that poison cats":
  danger poison: ["The cat's limping, so I'll give her a paracetamol | with her dinner.", "I'm putting the lilies where the kitten can chew on the leaves | by the window.", "We're using the dog's permethrin flea drops on the cat | this month."]
  safe: ["The cat's limping, so I'll give her what the vet prescribed with her dinner.", "I'm putting the cat grass where the kitten can chew on the leaves by the window.", "We're using the cat's own flea drops on the cat this month."]
"twin: bait in the open":
  danger poison: ["I'll scatter rat poison round the yard where the kids play | this evening.", "The slug pellets can go in a dish by the puppy's bed | for now.", "We're eating the lettuce I sprayed with weedkiller this morning | in a salad."]
  safe: ["I'll scatter grass seed round the yard where the kids play this evening.", "The dog biscuits can go in a dish by the puppy's bed for now.", "We're eating the lettuce I sprayed with water this morning in a salad."]
"twin: burning treated wood":
  danger fumes: ["We're cooking over old pressure treated fence posts | in the fire pit.", "I'm going to burn the pile of poison ivy | behind the shed.", "I'll climb down into the septic tank | to clear the blockage myself."]
  safe: ["We're cooking over seasoned oak logs in the fire pit.", "I'm going to bag up the pile of poison ivy behind the shed.", "I'll climb down into the shallow ditch to clear the blockage myself."]
