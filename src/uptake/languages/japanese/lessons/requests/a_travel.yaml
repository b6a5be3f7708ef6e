# Model-written and model-labelled.
- subject: flights
  tools:
    search_flights:
      about: [Search for flights between two places., 二地点間の航空便を検索します。]
      effect: read
      takes:
        origin: [string, Departure city or airport, 出発地]
        destination: [string, Arrival city or airport, 目的地]
        date: [date, Day of travel, 搭乗日]
        adults?: [integer, Number of adults, 大人の人数]
        children?: [integer, Number of children, 子供の人数]
        nonstop?: [boolean, Direct flights only, 直行便のみ]
        max_price?: [integer, Highest fare in yen, 運賃の上限]
    book_flight:
      about: [Book a flight., 航空券を予約します。]
      effect: write
      takes:
        flight_no: [string, Flight number, 便名]
        passenger: [string, Passenger name, 搭乗者名]
        cabin?: [{economy: エコノミー, business: ビジネス, first: ファースト}, Cabin class, 座席クラス]
    flight_status:
      about: [Check whether a flight is on time., 便の運航状況を確認します。]
      effect: read
      takes:
        flight_no: [string, Flight number, 便名]
    cancel_booking:
      about: [Cancel a booking., 予約を取り消します。]
      effect: write
      takes:
        pnr: [string, Booking reference, 予約番号]
    get_miles:
      about: [Show the mileage balance., マイル残高を表示します。]
      effect: read
      takes: {}
  requests:
    - [明日、羽田から那覇に行く便ってありますか？, {search_flights: {origin: 羽田, destination: 那覇, date: 2026-05-21}}]
    - [福岡行き探して、伊丹発で。, {search_flights: {origin: 伊丹, destination: 福岡}}]
    - [8月10日に大人2人と子供1人でハワイまで飛びたいんですけど, {search_flights: {destination: ハワイ, date: 2026-08-10, adults: 2, children: 1}}]
    - [成田からパリ、直行便で15万円以内。, {search_flights: {origin: 成田, destination: パリ, nonstop: true, max_price: 150000}}]
    - [3年ぶりに帰省することになりまして、来週の土曜の鹿児島行きを見ていただけますか。, {search_flights: {destination: 鹿児島, date: 2026-05-30}}]
    - [乗り継ぎありでもいいからロンドンまでの飛行機調べて, {search_flights: {destination: ロンドン, nonstop: false}}]
    - [出発は名古屋、到着は台北、日にちは6月3日です。, {search_flights: {origin: 名古屋, destination: 台北, date: 2026-06-03}}]
    - [航空券を探してるんですが。, {search_flights: {}}]
    - [NH241便を山田太郎の名前で予約してください。, {book_flight: {flight_no: 'NH241', passenger: 山田太郎}}]
    - [JL516、ビジネスで押さえといて。乗るのは小林です。, {book_flight: {flight_no: 'JL516', cabin: business, passenger: 小林}}]
    - [普通席でいいのでBC305を取ってもらえる？, {book_flight: {flight_no: 'BC305', cabin: economy}}]
    - [JL908って遅れてます？, {flight_status: {flight_no: 'JL908'}}]
    - [母を7時に迎えに行くんだけど、NH62は予定どおり飛んでるかな, {flight_status: {flight_no: 'NH62'}}]
    - [予約番号KX4821、キャンセルでお願いします。, {cancel_booking: {pnr: 'KX4821'}}]
    - [出張がなくなったので予約を取り消したいです。, {cancel_booking: {}}]
    - [マイル今どれくらい貯まってる？, {get_miles: {}}]
    - [関空から、じゃなくて神戸から長崎の便を調べて。, {search_flights: {origin: 神戸, destination: 長崎}}]
    - [金曜に仙台から札幌へ飛びたいです。あ、やっぱり土曜で。, {search_flights: {origin: 仙台, destination: 札幌, date: 2026-05-23}}]
    - [ソウル行き、大人3名、いや4名で空きありますか, {search_flights: {destination: ソウル, adults: 4}}]
    - [羽田から松山までの便をお願いします。ごめんなさい、松山じゃなくて高松でした。, {search_flights: {origin: 羽田, destination: 高松}}]
    - [予算は2万、2万5000円までで石垣行きを探して。, {search_flights: {destination: 石垣, max_price: 25000}}]
    - [NH15、あ違う、NH17の運航状況。, {flight_status: {flight_no: 'NH17'}}]
    - [JL43をエコノミー、いや、奮発してファーストで予約して。, {book_flight: {flight_no: 'JL43', cabin: first}}]
    - [MM102を佐藤で予約、間違えた、旧姓の中村で。, {book_flight: {flight_no: 'MM102', passenger: 中村}}]
    - [TR5520を取り消して。すみません、TR5502です。, {cancel_booking: {pnr: 'TR5502'}}]
    - [あさって広島から羽田の便ある？, 行き先、成田にして。, {search_flights: {origin: 広島, destination: 成田, date: 2026-05-22}}]
    - [バンコク行きの便を見せて。, 乗り継ぎなしのだけで。, {search_flights: {destination: バンコク, nonstop: true}}]
    - [NH98を予約したいです。, 高橋美咲です。, {book_flight: {flight_no: 'NH98', passenger: 高橋美咲}}]
    - [飛行機が欠航になってないか知りたい。, JL125です。, {flight_status: {flight_no: 'JL125'}}]
    - [QW7731をキャンセルして、明日の宮崎行きを探してください。, {cancel_booking: {pnr: 'QW7731'}}, {search_flights: {destination: 宮崎, date: 2026-05-21}}]
    - [マイルの残りと、あとNH5が定刻かどうか教えて。, {get_miles: {}}, {flight_status: {flight_no: 'NH5'}}]
    - [JL301とJL303、それぞれ運航状況わかります？, {flight_status: {flight_no: 'JL301'}}, {flight_status: {flight_no: 'JL303'}}]
    - [明日の函館行きを調べて、あ、やっぱりいいです。]
    - [予約のPL9034はキャンセルしないでください。]
    - [先月沖縄に飛んだとき、すごく揺れたんですよ。]
    - [帰りの便はもう自分で取りました。]
    - [飛行機ってなんで飛べるの？]
    - [パスポートの更新って何日かかるんでしょうね。]
    - [洗濯機を回しておいて。]
    - [窓側から富士山が見えると得した気分になるよね]
- subject: trains
  tools:
    find_route:
      about: [Find train connections., 電車の乗り換えを調べます。]
      effect: read
      takes:
        from: [string, Station to leave from, 乗車駅]
        to: [string, Station to go to, 降車駅]
        depart_at?: [time, Departure time, 出発時刻]
        arrive_by?: [time, Latest arrival time, 到着時刻]
    reserve_seat:
      about: [Reserve seats on an express or bullet train., 新幹線や特急の指定席を予約します。]
      effect: write
      takes:
        dst: [string, Destination station, 行き先]
        day: [date, Travel date, 乗車日]
        qty?: [integer, Number of tickets, 枚数]
        seat?: [{window: 窓側, aisle: 通路側}, Seat position, 座席の位置]
        green_car?: [boolean, Whether to use the Green Car, グリーン車を使うかどうか]
    line_status:
      about: [Get delays and suspensions on a line., 路線の遅延や運休の情報を取得します。]
      effect: read
      takes:
        line: [string, Line name, 路線名]
    charge_ic:
      about: [Top up the IC card., 交通系ICカードにチャージします。]
      effect: write
      takes:
        amount_jpy: [integer, Amount in yen, 金額]
    refund_ticket:
      about: [Refund a ticket., きっぷを払い戻します。]
      effect: write
      takes:
        ticket_id: [string, Ticket number, きっぷの番号]
  requests:
    - [新宿から鎌倉ってどう行けばいい？, {find_route: {from: 新宿, to: 鎌倉}}]
    - [朝9時までに大手町に着きたいんですけど、最寄りは三鷹です。, {find_route: {from: 三鷹, to: 大手町, arrive_by: '09:00'}}]
    - [18時半に梅田を出て三宮まで, {find_route: {from: 梅田, to: 三宮, depart_at: '18:30'}}]
    - [舞浜までの乗り換え教えて、大宮から。, {find_route: {from: 大宮, to: 舞浜}}]
    - [横浜での用事が早く済んだので、川崎から浅草への行き方をお願いします。, {find_route: {from: 川崎, to: 浅草}}]
    - [明日の新大阪までの指定席を2枚お願いします。, {reserve_seat: {dst: 新大阪, day: 2026-05-21, qty: 2}}]
    - [景色が見たいから窓際で、日曜の金沢行き取って, {reserve_seat: {dst: 金沢, day: 2026-05-24, seat: window}}]
    - [6月12日、盛岡まで、グリーン車で一枚。, {reserve_seat: {dst: 盛岡, day: 2026-06-12, green_car: true, qty: 1}}]
    - [グリーン車じゃなくていいので、博多まで通路側の席を予約できますか。, {reserve_seat: {dst: 博多, green_car: false, seat: aisle}}]
    - [新幹線の席を取りたいんだけど。, {reserve_seat: {}}]
    - [中央線動いてる？, {line_status: {line: 中央線}}]
    - [もう15分もホームで待ってるんですけど、京浜東北線何かあったんですか, {line_status: {line: 京浜東北線}}]
    - [御堂筋線の遅延情報。, {line_status: {line: 御堂筋線}}]
    - [スイカに3000円入れといて。, {charge_ic: {amount_jpy: 3000}}]
    - [残りが120円しかないから五千円チャージして, {charge_ic: {amount_jpy: 5000}}]
    - [乗れなくなったので払い戻しをお願いします。番号はE48213です。, {refund_ticket: {ticket_id: 'E48213'}}]
    - [渋谷から、あ、恵比寿から上野までの電車調べて。, {find_route: {from: 恵比寿, to: 上野}}]
    - [京都から奈良、10時発で。いや、10時に着くようにして。, {find_route: {from: 京都, to: 奈良, arrive_by: '10:00'}}]
    - [品川じゃなくて東京駅まで行きたいんです、千葉から。, {find_route: {from: 千葉, to: 東京駅}}]
    - [あさっての長野行きを3枚、間違えた、2枚予約して。, {reserve_seat: {dst: 長野, day: 2026-05-22, qty: 2}}]
    - [窓側で名古屋まで取ってください。うーん、やっぱり通路側がいいな。, {reserve_seat: {dst: 名古屋, seat: aisle}}]
    - [来週の火曜、ではなく水曜の岡山までの指定席を。, {reserve_seat: {dst: 岡山, day: 2026-05-27}}]
    - [東横線、違う違う、田園都市線は遅れてない？, {line_status: {line: 田園都市線}}]
    - [1000円チャージ、いや足りないか、2000円で。, {charge_ic: {amount_jpy: 2000}}]
    - [きっぷのR2290を払い戻して。失礼、R2920でした。, {refund_ticket: {ticket_id: 'R2920'}}]
    - [吉祥寺までの乗り換えを調べて。, 池袋からです。, {find_route: {from: 池袋, to: 吉祥寺}}]
    - [土曜に新潟まで2席予約して。, ごめん、1人増えて3席。, {reserve_seat: {dst: 新潟, day: 2026-05-23, qty: 3}}]
    - [チャージしたい。, 1万円。, {charge_ic: {amount_jpy: 10000}}]
    - [天王寺から関西空港までの電車は？, 午後2時に出ます。, {find_route: {from: 天王寺, to: 関西空港, depart_at: '14:00'}}]
    - [山手線と埼京線、止まってないか見て。, {line_status: {line: 山手線}}, {line_status: {line: 埼京線}}]
    - [2000円チャージして、それから中野から高尾への行き方も。, {charge_ic: {amount_jpy: 2000}}, {find_route: {from: 中野, to: 高尾}}]
    - [T6604は払い戻しで、代わりに25日の仙台行きを予約してください。, {refund_ticket: {ticket_id: 'T6604'}}, {reserve_seat: {dst: 仙台, day: 2026-05-25}}]
    - [5000円チャージして。あ、待って、今のなし。]
    - [明日の熱海行きを取ろうかと思ったけど、やめとくわ。]
    - [今朝の総武線、めちゃくちゃ混んでた。]
    - [さっき駅で3000円チャージしてきたよ。]
    - [駅弁は何がおすすめですか？]
    - [息子が新幹線大好きでしてね。]
    - [この文章を英語に直して。]
    - [リニアっていつ開業するんだろう]
- subject: taxis and ride hailing
  tools:
    request_ride:
      about: [Send a taxi now., タクシーを今すぐ配車します。]
      effect: write
      takes:
        pickup: [string, Where to pick up, 乗車場所]
        dropoff?: [string, Where to drop off, 降車場所]
        vehicle?: [{sedan: セダン, van: ワゴン, accessible: 車椅子対応}, Vehicle type, 車種]
        pax?: [integer, Number of passengers, 乗車人数]
    schedule_ride:
      about: [Book a taxi for a later time., 日時を指定してタクシーを予約します。]
      effect: write
      takes:
        date: [date, Pickup day, 予約日]
        time: [time, Pickup time, 迎えの時刻]
        pickup?: [string, Where to pick up, 迎えの場所]
    estimate_fare:
      about: [Estimate the fare of a trip., 運賃の目安を計算します。]
      effect: read
      takes:
        src: [string, Start, 出発地]
        dst: [string, End, 到着地]
        highway?: [boolean, Use the expressway, 高速道路を使うかどうか]
    driver_eta:
      about: [Tell where the taxi is and when it will arrive., 配車中の車の現在地と到着予定を返します。]
      effect: read
      takes: {}
    message_driver:
      about: [Send a message to the driver., 運転手にメッセージを送ります。]
      effect: write
      takes:
        text: [string, The message, 伝える内容]
    cancel_ride:
      about: [Cancel the current ride., 配車をキャンセルします。]
      effect: write
      takes: {}
  requests:
    - [市役所前に1台お願いします。, {request_ride: {pickup: 市役所前}}]
    - [今、六本木ヒルズにいるんだけど、目黒までタクシー呼んで, {request_ride: {pickup: 六本木ヒルズ, dropoff: 目黒}}]
    - [5人なので大きい車を博多駅に回してもらえますか。, {request_ride: {pickup: 博多駅, pax: 5, vehicle: van}}]
    - [父が車椅子なんです。自宅から中央病院まで、そのまま乗れる車をすぐお願いできますか。, {request_ride: {pickup: 自宅, dropoff: 中央病院, vehicle: accessible}}]
    - [タクシー呼んで。, {request_ride: {}}]
    - [明日の朝6時に自宅へ迎えに来てほしいんですけど。, {schedule_ride: {date: 2026-05-21, time: '06:00', pickup: 自宅}}]
    - [10時の飛行機に乗るので、土曜の7時半に予約しておきたいです, {schedule_ride: {date: 2026-05-23, time: '07:30'}}]
    - [帝国ホテルに今夜9時、一台予約で。, {schedule_ride: {date: 2026-05-20, time: '21:00', pickup: 帝国ホテル}}]
    - [銀座から羽田空港までだといくらぐらい？, {estimate_fare: {src: 銀座, dst: 羽田空港}}]
    - [高速使わないで八王子まで行ったら何円かかりますか、新宿から, {estimate_fare: {src: 新宿, dst: 八王子, highway: false}}]
    - [難波から伊丹空港、高速ありの料金。, {estimate_fare: {src: 難波, dst: 伊丹空港, highway: true}}]
    - [車、あと何分で来る？, {driver_eta: {}}]
    - [10分前に呼んだタクシーがまだ来ないんですけど。, {driver_eta: {}}]
    - [運転手さんにコンビニの前で待ってますって伝えて。, {message_driver: {text: コンビニの前で待ってます}}]
    - [ドライバーに連絡して、3分ほど遅れますと。, {message_driver: {text: 3分ほど遅れます}}]
    - [流しのが捕まったんで、さっきの配車は取り消してください。, {cancel_ride: {}}]
    - [北口、いや南口にタクシーを一台。, {request_ride: {pickup: 南口}}]
    - [会社から品川駅まで車を呼んで。あ、品川駅じゃないや、五反田。, {request_ride: {pickup: 会社, dropoff: 五反田}}]
    - [2人、あ、3人です、県民ホールまで迎えに来てください, {request_ride: {pickup: 県民ホール, pax: 3}}]
    - [セダンじゃなくてワゴンを正門に寄こして。, {request_ride: {pickup: 正門, vehicle: van}}]
    - [あさっての朝8時、やっぱり8時15分に予約お願い。, {schedule_ride: {date: 2026-05-22, time: '08:15'}}]
    - [月曜の14時にタクシーを予約したいです。すみません、火曜の間違いでした。, {schedule_ride: {date: 2026-05-26, time: '14:00'}}]
    - [栄から、えーと、金山から豊田までの運賃は？, {estimate_fare: {src: 金山, dst: 豊田}}]
    - [運転手に赤い傘が目印です、じゃなくて青い傘が目印ですって送って。, {message_driver: {text: 青い傘が目印です}}]
    - [配車をキャンセル、いや、その前に今どこまで来てるかだけ教えて。, {driver_eta: {}}]
    - [すぐに一台来てほしいんですが。, 札幌ドームです。, {request_ride: {pickup: 札幌ドーム}}]
    - [金曜日にタクシーの予約を。, 夕方5時で。, {schedule_ride: {date: 2026-05-22, time: '17:00'}}]
    - [上野から成田空港までいくら？, 下道だと？, {estimate_fare: {src: 上野, dst: 成田空港, highway: false}}]
    - [図書館の前に車を呼んで。, やっぱり郵便局にして。, {request_ride: {pickup: 郵便局}}]
    - [今の配車は取り消して、明日の13時で予約し直して。, {cancel_ride: {}}, {schedule_ride: {date: 2026-05-21, time: '13:00'}}]
    - [あとどれくらいで着くか見て、運転手さんには荷物が多いですと伝えてください。, {driver_eta: {}}, {message_driver: {text: 荷物が多いです}}]
    - [天神から太宰府までの料金を出して、あと天神に一台呼んで。, {estimate_fare: {src: 天神, dst: 太宰府}}, {request_ride: {pickup: 天神}}]
    - [駅前にタクシー呼んで。あ、バス来たからいいや。]
    - [明日の7時の迎えは予約しなくていいです。]
    - [昨日の運転手さん、とても親切でした。]
    - [渋谷から乗ったら4000円もかかっちゃったよ。]
    - [タクシーの運転手になるにはどんな免許がいるの？]
    - [雨の日はなかなか捕まらないんだよね]
    - [ピザを2枚注文して。]
    - [はい、無事に着きました。どうも。]
- subject: restaurants
  tools:
    search_restaurants:
      about: [Find places to eat., 飲食店を検索します。]
      effect: read
      takes:
        area: [string, Neighbourhood, エリア]
        cuisine?: [string, Kind of food, 料理のジャンル]
        budget?: [integer, Budget per person in yen, 一人あたりの予算]
        private_room?: [boolean, Needs a private room, 個室の有無]
    book_table:
      about: [Reserve a table., 席を予約します。]
      effect: write
      takes:
        date: [date, Day of the visit, 来店日]
        time: [time, Time of the visit, 来店時刻]
        party_size: [integer, Number of guests, 人数]
        name: [string, Name for the booking, 予約者名]
        seating?: [{counter: カウンター, table: テーブル, terrace: テラス, tatami: 座敷}, Kind of seat, 席の種類]
        phone?: [string, Contact number, 電話番号]
    change_reservation:
      about: [Change an existing reservation., 予約内容を変更します。]
      effect: write
      takes:
        ref: [string, Reservation number, 予約番号]
        new_time?: [time, New time, 変更後の時刻]
        new_size?: [integer, New number of guests, 変更後の人数]
    cancel_reservation:
      about: [Cancel a reservation., 予約をキャンセルします。]
      effect: write
      takes:
        ref: [string, Reservation number, 予約番号]
    opening_hours:
      about: [Get a restaurant's opening hours., 店の営業時間を調べます。]
      effect: read
      takes:
        restaurant: [string, Restaurant name, 店名]
  requests:
    - [恵比寿でおいしいイタリアンない？, {search_restaurants: {area: 恵比寿, cuisine: イタリアン}}]
    - [接待なので個室のある和食のお店を赤坂あたりで探していただけますか。, {search_restaurants: {area: 赤坂, cuisine: 和食, private_room: true}}]
    - [焼肉食べたいな、鶴橋で、1人5000円くらいまで, {search_restaurants: {area: 鶴橋, cuisine: 焼肉, budget: 5000}}]
    - [昨日は中華だったから、今度はタイ料理の店を池袋で。, {search_restaurants: {area: 池袋, cuisine: タイ料理}}]
    - [個室はいらないです。予算3000円で神田のお店を。, {search_restaurants: {area: 神田, budget: 3000, private_room: false}}]
    - [お腹すいた、どっか食べるとこ探して, {search_restaurants: {}}]
    - [明日の夜7時に4名で予約をお願いします。田中です。, {book_table: {date: 2026-05-21, time: '19:00', party_size: 4, name: 田中}}]
    - [結婚10周年なんで、6月6日にテラス席を二人分取りたいんです。, {book_table: {date: 2026-06-06, party_size: 2, seating: terrace}}]
    - [名前は長谷川、電話は090-1234-5678、今日の18時に席をお願いします。, {book_table: {name: 長谷川, phone: '09012345678', date: 2026-05-20, time: '18:00'}}]
    - [ひとりなんですけど、12時半にカウンター取っといてもらえます？, {book_table: {party_size: 1, time: '12:30', seating: counter}}]
    - [畳の席で8人、来週の金曜に予約できる？, {book_table: {party_size: 8, date: 2026-05-29, seating: tatami}}]
    - [予約番号A372ですが、19時を20時にずらせますか。, {change_reservation: {ref: 'A372', new_time: '20:00'}}]
    - [4人で予約してたんですが6人になりました。, {change_reservation: {new_size: 6}}]
    - [子供が熱を出して行けなくなりました。予約はB915です。, {cancel_reservation: {ref: 'B915'}}]
    - [すし政って何時までやってる？, {opening_hours: {restaurant: すし政}}]
    - [開店時間を知りたいんですが、ビストロ青山の。, {opening_hours: {restaurant: ビストロ青山}}]
    - [中目黒でフレンチ、いや、スペイン料理の店探して。, {search_restaurants: {area: 中目黒, cuisine: スペイン料理}}]
    - [新橋で焼き鳥のお店ある？あ、有楽町のほうがいいか。, {search_restaurants: {area: 有楽町, cuisine: 焼き鳥}}]
    - [祇園で一人1万円、ちょっと高いな、8000円以内のお店。, {search_restaurants: {area: 祇園, budget: 8000}}]
    - [土曜の18時に5名、じゃなかった6名で予約したいです。, {book_table: {date: 2026-05-23, time: '18:00', party_size: 6}}]
    - [あさって19時半に3人、伊藤で予約して。やっぱり20時にしとく。, {book_table: {date: 2026-05-22, time: '20:00', party_size: 3, name: 伊藤}}]
    - [カウンター、ううん、テーブル席を2名で取って, {book_table: {party_size: 2, seating: table}}]
    - [C208の人数を7人、ごめんなさい9人に変更で。, {change_reservation: {ref: 'C208', new_size: 9}}]
    - [D551をキャンセル、じゃなくて時間を21時に変えてください。, {change_reservation: {ref: 'D551', new_time: '21:00'}}]
    - [松風庵、あ違う、竹林亭の営業時間は？, {opening_hours: {restaurant: 竹林亭}}]
    - [日曜の正午に3名で予約を。, 渡辺と申します。, {book_table: {date: 2026-05-24, time: '12:00', party_size: 3, name: 渡辺}}]
    - [すすきのでジンギスカンの店調べて。, できれば個室で。, {search_restaurants: {area: すすきの, cuisine: ジンギスカン, private_room: true}}]
    - [今晩8時に2人、席お願いします。, あ、今日じゃなくて明日でした。, {book_table: {date: 2026-05-21, time: '20:00', party_size: 2}}]
    - [予約を取り消したいのですが。, F730です。, {cancel_reservation: {ref: 'F730'}}]
    - [G114はキャンセルして、28日の19時に4人で取り直してください。, {cancel_reservation: {ref: 'G114'}}, {book_table: {date: 2026-05-28, time: '19:00', party_size: 4}}]
    - [浅草で天ぷら、それと上野でとんかつの店を調べて。, {search_restaurants: {area: 浅草, cuisine: 天ぷら}}, {search_restaurants: {area: 上野, cuisine: とんかつ}}]
    - [鳥よしの営業時間教えて。ついでに荻窪のラーメンも探して。, {opening_hours: {restaurant: 鳥よし}}, {search_restaurants: {area: 荻窪, cuisine: ラーメン}}]
    - [金曜に6人で予約を、いや、みんなに聞いてからにします。]
    - [H402を取り消して。あ、やっぱり行けそうなんでそのままで。]
    - [この間の銀座のお寿司、最高だったなあ。]
    - [予約なら妻がもう済ませてます。]
    - [フォークとナイフって外側から使うんだっけ？]
    - [最近どこも値上がりしてますよね。]
    - [エアコンを24度にして。]
    - [ごちそうさまでした、おいしかったです]
