# Model-written and model-labelled.
- subject: campsite
  tools:
    find_pitches:
      about: [Find free pitches., 空き区画を探します。]
      effect: read
      takes:
        area: [string, Region, 地域]
        arrival: [date, First day, 利用開始日]
        nights?: [integer, Nights, 泊数]
        power?: [boolean, With mains power, 電源の有無]
    reserve_cabin:
      about: [Reserve a cabin., コテージを予約します。]
      effect: write
      takes:
        guest_name: [string, Lead guest, 代表者名]
        arrival: [date, First day, 利用開始日]
        adults?: [integer, Adults, 大人の人数]
        children?: [integer, Children, 子どもの人数]
    rent_gear:
      about: [Rent equipment., 道具を貸し出します。]
      effect: write
      takes:
        item: [string, Equipment, 用品名]
        qty?: [integer, How many, 数量]
    cancel_stay:
      about: [Cancel a stay., 予約を取り消します。]
      effect: write
      takes:
        booking_ref: [string, Booking reference, 予約番号]
    order_firewood:
      about: [Order firewood., 薪を注文します。]
      effect: write
      takes:
        bundles: [integer, Bundles, 束数]
        site_no?: [integer, Pitch number, 区画番号]
    fire_rules:
      about: [Tell the rules on fires., 焚き火のルールを案内します。]
      effect: read
      takes: {}
  requests:
    - [土曜から那須で2泊、空いてる区画ありますか, {find_pitches: {area: 那須, arrival: 2026-05-23, nights: 2}}]
    - [えっと、電源付きのサイトを白馬で探してるんですけど。, {find_pitches: {area: 白馬, power: true}}]
    - ['6月6日にコテージを予約したいんですが、大人2人と子ども3人、西村です。', {reserve_cabin: {guest_name: 西村, arrival: 2026-06-06, adults: 2, children: 3}}]
    - [寝袋を4つ借りたいんですけど, {rent_gear: {item: 寝袋, qty: 4}}]
    - [予約番号CP482、キャンセルお願いします。, {cancel_stay: {booking_ref: 'CP482'}}]
    - ['12番の区画に薪を3束ください。', {order_firewood: {bundles: 3, site_no: 12}}]
    - [焚き火って直火でもいいんですか, {fire_rules: {}}]
    - [コテージ取りたいんですけど。, {reserve_cabin: {}}]
    - [あの、ランタン貸してもらえます？, {rent_gear: {item: ランタン}}]
    - [秩父、じゃなくて長瀞で明日の空きを見て。, {find_pitches: {area: 長瀞, arrival: 2026-05-21}}]
    - [薪2束、いや5束お願い, {order_firewood: {bundles: 5}}]
    - [大野でコテージを金曜に、あ、日曜に予約して。, {reserve_cabin: {guest_name: 大野, arrival: 2026-05-24}}]
    - [テントを1つ貸して。ごめんなさい、タープでした。, {rent_gear: {item: タープ, qty: 1}}]
    - [CP310、違う、CP301の予約を取り消して, {cancel_stay: {booking_ref: 'CP301'}}]
    - [阿蘇で3泊、やっぱり1泊で空き調べて、電源はなしで。, {find_pitches: {area: 阿蘇, nights: 1, power: false}}]
    - [明日コテージを予約したいです。, 名前は平田です。, {reserve_cabin: {guest_name: 平田, arrival: 2026-05-21}}]
    - [椅子を2脚借りたい。, あ、3脚で。, {rent_gear: {item: 椅子, qty: 3}}]
    - [コンロ1台借りて、あと薪も2束。, {rent_gear: {item: コンロ, qty: 1}}, {order_firewood: {bundles: 2}}]
    - [CP77をキャンセルして、日光で来週の土曜の空きを見て。, {cancel_stay: {booking_ref: 'CP77'}}, {find_pitches: {area: 日光, arrival: 2026-05-30}}]
    - [去年は雨で大変だったんですよ。]
    - [薪を1束、あ、やっぱりいいです。]
    - [テントはもう自分で買いました。]
- subject: airport luggage desk
  tools:
    send_bags:
      about: [Send luggage ahead., 荷物を配送します。]
      effect: write
      takes:
        origin: [string, Where to collect, 集荷場所]
        destination: [string, Where to deliver, 届け先]
        pieces?: [integer, Number of bags, 個数]
    store_bags:
      about: [Store luggage., 荷物を一時預かりします。]
      effect: write
      takes:
        pieces: [integer, Number of bags, 個数]
        drop_off?: [time, Drop-off time, 預ける時刻]
        collect_at?: [time, Collection time, 受け取る時刻]
    trace_bag:
      about: [Locate a bag., 荷物の現在地を調べます。]
      effect: read
      takes:
        tag: [string, Tag number, タグ番号]
    overweight_fee:
      about: [Quote the excess fee., 超過料金を調べます。]
      effect: read
      takes:
        weight_kg: [number, Weight in kg, 重さ（キロ）]
        airline?: [string, Airline, 航空会社]
    report_damage:
      about: [Report damage., 破損を届け出ます。]
      effect: write
      takes:
        passenger: [string, Passenger name, 搭乗者名]
        details?: [string, What is wrong, 破損の内容]
    find_counter:
      about: [Locate the counter., カウンターの場所を案内します。]
      effect: read
      takes:
        airport: [string, Airport, 空港]
        terminal?: [integer, Terminal, ターミナル番号]
  requests:
    - [成田空港から浅草までスーツケース2個送りたいんですけど。, {send_bags: {origin: 成田空港, destination: 浅草, pieces: 2}}]
    - [荷物3つ、10時から16時まで預かってもらえますか, {store_bags: {pieces: 3, drop_off: '10:00', collect_at: '16:00'}}]
    - [タグ番号NH55021の荷物、今どこですか。, {trace_bag: {tag: 'NH55021'}}]
    - [全日空で27キロだと超過料金いくら？, {overweight_fee: {weight_kg: 27, airline: 全日空}}]
    - [岡本と申しますが、取っ手が折れたので破損の届けをお願いします。, {report_damage: {passenger: 岡本, details: 取っ手が折れた}}]
    - [羽田の第2ターミナルのカウンターってどこ, {find_counter: {airport: 羽田, terminal: 2}}]
    - [えー、難波まで送ってください、関空から。, {send_bags: {origin: 関空, destination: 難波}}]
    - [荷物を預けたいんですが, {store_bags: {}}]
    - [重さ31.5キロなんですけど、追加料金かかります？, {overweight_fee: {weight_kg: 31.5}}]
    - [品川から羽田、いや成田に荷物送って。, {send_bags: {origin: 品川, destination: 成田}}]
    - ['2個、あ、4個預かってください', {store_bags: {pieces: 4}}]
    - [JL882、じゃなくてJL828の荷物を探して。, {trace_bag: {tag: 'JL828'}}]
    - [伊丹、間違えた、神戸空港のカウンターの場所教えて, {find_counter: {airport: 神戸空港}}]
    - ['1個預けて17時に取りに来ます、やっぱり18時半で。', {store_bags: {pieces: 1, collect_at: '18:30'}}]
    - ['25キロ、いや28キロの超過料金は', {overweight_fee: {weight_kg: 28}}]
    - [博多駅から荷物を送りたいです。, 届け先は別府です。, {send_bags: {origin: 博多駅, destination: 別府}}]
    - [破損の届けを出したいんですけど。, 三浦です。, {report_damage: {passenger: 三浦}}]
    - [タグAB901の場所と、新千歳のカウンターの場所を教えて。, {trace_bag: {tag: 'AB901'}}, {find_counter: {airport: 新千歳}}]
    - ['1個は預かって、2個は上野から羽田に送って。', {store_bags: {pieces: 1}}, {send_bags: {origin: 上野, destination: 羽田, pieces: 2}}]
    - [荷物、さっき無事に届きました。]
    - [お土産買いすぎちゃって。]
    - ['2個預かって、あ、やっぱり持っていきます。']
- subject: hotel guest line
  tools:
    wake_up_call:
      about: [Set a wake-up call., モーニングコールを設定します。]
      effect: write
      takes:
        room_no: [string, Room number, 部屋番号]
        at: [time, Time, 時刻]
    room_service:
      about: [Order food to the room., ルームサービスを注文します。]
      effect: write
      takes:
        dish: [string, Menu item, 料理名]
        portions?: [integer, Portions, 数]
        room_no?: [string, Room number, 部屋番号]
    bring_amenity:
      about: [Bring supplies., 備品を届けます。]
      effect: write
      takes:
        amenity: [string, What to bring, 備品名]
        count?: [integer, How many, 個数]
    late_checkout:
      about: [Put off checkout., チェックアウトを延長します。]
      effect: write
      takes:
        until: [time, New time, 延長後の時刻]
        room_no?: [string, Room number, 部屋番号]
    leave_message:
      about: [Leave a message for a guest., 宿泊客に伝言を残します。]
      effect: write
      takes:
        guest: [string, Who it is for, 宿泊者名]
        message: [string, Message, 伝言]
    current_bill:
      about: [Tell the bill so far., 現在の利用料金を確認します。]
      effect: read
      takes: {}
  requests:
    - ['305号室ですけど、朝6時半にモーニングコールお願いします。', {wake_up_call: {room_no: '305', at: '06:30'}}]
    - [ルームサービスでビーフカレーを2つ, {room_service: {dish: ビーフカレー, portions: 2}}]
    - [すみません、バスタオルを3枚持ってきてほしいんですけど。, {bring_amenity: {amenity: バスタオル, count: 3}}]
    - [チェックアウトを12時まで延ばせますか, {late_checkout: {until: '12:00'}}]
    - [そちらに泊まっている川口さんに、ロビーで待っていますと伝えてください。, {leave_message: {guest: 川口, message: ロビーで待っています}}]
    - [今のところ会計いくらになってます？, {current_bill: {}}]
    - [あのー、加湿器お借りできますか, {bring_amenity: {amenity: 加湿器}}]
    - ['1102号室にクラブサンドお願いします。', {room_service: {dish: クラブサンド, room_no: '1102'}}]
    - [モーニングコール頼みたいんですが, {wake_up_call: {}}]
    - [朝7時、いや7時15分に起こして、808号室です。, {wake_up_call: {room_no: '808', at: '07:15'}}]
    - [枕、じゃなくて毛布を2枚ください, {bring_amenity: {amenity: 毛布, count: 2}}]
    - [オムライス1つ、あ、やっぱり2つ部屋にお願い。, {room_service: {dish: オムライス, portions: 2}}]
    - ['13時までチェックアウト延長で、412、失礼、421号室です。', {late_checkout: {until: '13:00', room_no: '421'}}]
    - [森さん、違う、林さんに先に出ますって伝言を, {leave_message: {guest: 林, message: 先に出ます}}]
    - [チェックアウトは11時、いや14時に。, {late_checkout: {until: '14:00'}}]
    - [朝5時にモーニングコールを。, 部屋は607です。, {wake_up_call: {room_no: '607', at: '05:00'}}]
    - [歯ブラシください。, '2本で。', {bring_amenity: {amenity: 歯ブラシ, count: 2}}]
    - [アイロン持ってきて、あとチェックアウトを11時に延長して。, {bring_amenity: {amenity: アイロン}}, {late_checkout: {until: '11:00'}}]
    - [ナポリタン1つとコーンスープ2つお願いします。, {room_service: {dish: ナポリタン, portions: 1}}, {room_service: {dish: コーンスープ, portions: 2}}]
    - [部屋からの眺めが最高ですね。]
    - [タオルは足りてるので大丈夫です。]
    - [朝食おいしかったです]
- subject: guided tours
  tools:
    search_tours:
      about: [Search day tours., 日帰りツアーを検索します。]
      effect: read
      takes:
        city: [string, Departure city, 出発地]
        day?: [date, Day, 日付]
        budget?: [integer, Most yen a head, 予算の上限]
    join_tour:
      about: [Book a tour., ツアーに申し込みます。]
      effect: write
      takes:
        tour_name: [string, Tour, ツアー名]
        participants: [integer, People, 参加人数]
        lunch?: [boolean, With lunch, 昼食の有無]
    hire_guide:
      about: [Hire a private guide., 専属ガイドを手配します。]
      effect: write
      takes:
        lang: [{english: 英語, chinese: 中国語, french: フランス語}, Language, 言語]
        hours?: [number, Hours, 時間数]
    meeting_point:
      about: [Tell where a tour meets., 集合場所を案内します。]
      effect: read
      takes:
        tour_name: [string, Tour, ツアー名]
    move_tour:
      about: [Change the day., 参加日を変更します。]
      effect: write
      takes:
        old_date?: [date, Present day, 変更前の日]
        new_date: [date, New day, 変更後の日]
    withdraw:
      about: [Cancel a place., 申し込みを取り消します。]
      effect: write
      takes:
        voucher: [string, Voucher number, 受付番号]
  requests:
    - [名古屋発で日曜のツアー、8000円以内でありますか。, {search_tours: {city: 名古屋, day: 2026-05-24, budget: 8000}}]
    - [酒蔵めぐりに4人で申し込みたいんですけど, {join_tour: {tour_name: 酒蔵めぐり, participants: 4}}]
    - [英語のガイドさんを3時間お願いしたいです。, {hire_guide: {lang: english, hours: 3}}]
    - [工場夜景ツアーの集合場所ってどこでしたっけ, {meeting_point: {tour_name: 工場夜景ツアー}}]
    - [参加日を23日から30日に変えたいんですが。, {move_tour: {old_date: 2026-05-23, new_date: 2026-05-30}}]
    - [受付番号T6620を取り消してください, {withdraw: {voucher: 'T6620'}}]
    - [えーと、さくらんぼ狩り、2名、お昼付きで。, {join_tour: {tour_name: さくらんぼ狩り, participants: 2, lunch: true}}]
    - [広島から出てる日帰りツアー知りたいんですけど, {search_tours: {city: 広島}}]
    - [参加日を変更したくて。, {move_tour: {}}]
    - [古墳めぐりに3人、いや5人、昼食なしで申し込みます。, {join_tour: {tour_name: 古墳めぐり, participants: 5, lunch: false}}]
    - [中国語、じゃなくてフランス語のガイドを頼みたい, {hire_guide: {lang: french}}]
    - [京都発、予算5000円、やっぱり1万円までで探して。, {search_tours: {city: 京都, budget: 10000}}]
    - [参加日を6月2日、あ、3日に変更して, {move_tour: {new_date: 2026-06-03}}]
    - [T145、すみませんT154をキャンセルで。, {withdraw: {voucher: 'T154'}}]
    - [朝市散歩、違った、城下町散歩はどこ集合？, {meeting_point: {tour_name: 城下町散歩}}]
    - [鎌倉散策に申し込みます。, '6人です。', {join_tour: {tour_name: 鎌倉散策, participants: 6}}]
    - [金沢発の明日のツアーある？, やっぱり土曜で。, {search_tours: {city: 金沢, day: 2026-05-23}}]
    - [離島めぐりに2人申し込んで、英語のガイドもつけて。, {join_tour: {tour_name: 離島めぐり, participants: 2}}, {hire_guide: {lang: english}}]
    - [T900は取り消して、仙台発のツアーを探して。, {withdraw: {voucher: 'T900'}}, {search_tours: {city: 仙台}}]
    - [ガイドさんの話が面白かったです。]
    - [申し込みは家族と相談してからにします。]
    - [結構歩きましたねえ]
- subject: cruise line
  tools:
    find_cruises:
      about: [Search cruises., クルーズを検索します。]
      effect: read
      takes:
        port: [string, Port of departure, 出発港]
        min_nights?: [integer, Fewest nights, 最短泊数]
        max_nights?: [integer, Most nights, 最長泊数]
    hold_cabin:
      about: [Hold a cabin., 客室を仮押さえします。]
      effect: write
      takes:
        ship: [string, Ship, 船名]
        grade?: [{inside: 内側, balcony: バルコニー, suite: スイート}, Cabin grade, 客室タイプ]
        pax?: [integer, Passengers, 人数]
    book_excursion:
      about: [Book a shore trip., 寄港地観光を予約します。]
      effect: write
      takes:
        port_of_call: [string, Port of call, 寄港地]
        pax: [integer, Passengers, 人数]
    post_brochure:
      about: [Post a brochure., パンフレットを郵送します。]
      effect: write
      takes:
        addressee: [string, Name, 宛名]
        copies?: [integer, Copies, 部数]
    balance_due:
      about: [Tell what is left to pay., 残金を照会します。]
      effect: read
      takes:
        reservation_id: [string, Reservation, 予約番号]
    dress_code:
      about: [Tell the dress code., 服装の決まりを案内します。]
      effect: read
      takes:
        date: [date, Day, 日付]
  requests:
    - [横浜発で3泊から7泊のクルーズを探してるんですけど。, {find_cruises: {port: 横浜, min_nights: 3, max_nights: 7}}]
    - [さくら丸のバルコニーを2名で押さえてください, {hold_cabin: {ship: さくら丸, grade: balcony, pax: 2}}]
    - [長崎での寄港地観光、3人で予約できますか。, {book_excursion: {port_of_call: 長崎, pax: 3}}]
    - [パンフレットを2部、高木宛てに送ってください。, {post_brochure: {addressee: 高木, copies: 2}}]
    - [予約番号CR2098の残金はいくらですか, {balance_due: {reservation_id: 'CR2098'}}]
    - [明日のドレスコード教えて。, {dress_code: {date: 2026-05-21}}]
    - [あの、神戸から出る船で、5泊以内のってあります？, {find_cruises: {port: 神戸, max_nights: 5}}]
    - [パンフレットが欲しいんですけど, {post_brochure: {}}]
    - [飛鳥のスイートを仮押さえしたいんですが。, {hold_cabin: {ship: 飛鳥, grade: suite}}]
    - [博多、いや佐世保発のクルーズある？, {find_cruises: {port: 佐世保}}]
    - [さくら丸の内側、やっぱりスイートを押さえて。, {hold_cabin: {ship: さくら丸, grade: suite}}]
    - [釜山の観光を2人、あ、4人で予約, {book_excursion: {port_of_call: 釜山, pax: 4}}]
    - [金曜、じゃなくて土曜の服装の決まりは？, {dress_code: {date: 2026-05-23}}]
    - [CR51の残金を。間違えました、CR57です。, {balance_due: {reservation_id: 'CR57'}}]
    - [東京発で4泊以上、いや10泊以上のを探して, {find_cruises: {port: 東京, min_nights: 10}}]
    - [パンフレット送ってください。, 宮崎恵子です。, {post_brochure: {addressee: 宮崎恵子}}]
    - [高知の寄港地観光を予約したい。, '5名で。', {book_excursion: {port_of_call: 高知, pax: 5}}]
    - [CR330の残金と今日のドレスコードを教えて。, {balance_due: {reservation_id: 'CR330'}}, {dress_code: {date: 2026-05-20}}]
    - [函館と青森の寄港地観光、どっちも2人で。, {book_excursion: {port_of_call: 函館, pax: 2}}, {book_excursion: {port_of_call: 青森, pax: 2}}]
    - [船酔いしやすいんですよね。]
    - [パンフレットはもう持ってます。]
    - [いつか世界一周してみたいなあ]
- subject: motorway information
  tools:
    toll:
      about: [Work out the toll., 高速料金を調べます。]
      effect: read
      takes:
        entry: [string, Entry junction, 入口]
        exit: [string, Exit junction, 出口]
        vehicle?: [{kei: 軽自動車, standard: 普通車, large: 大型車}, Vehicle class, 車種]
        etc?: [boolean, Paying by ETC, ETC利用]
    congestion:
      about: [Report jams., 渋滞状況を調べます。]
      effect: read
      takes:
        road: [string, Motorway, 路線名]
        direction?: [{inbound: 上り, outbound: 下り}, Direction, 方向]
    service_area:
      about: [Describe a service area., サービスエリアの施設を案内します。]
      effect: read
      takes:
        sa_name: [string, Service area, サービスエリア名]
    report_debris:
      about: [Report debris., 落下物を通報します。]
      effect: write
      takes:
        object: [string, What fell, 落下物]
        near?: [string, Nearby place, 付近の地名]
    closures:
      about: [List planned closures., 通行止めの予定を調べます。]
      effect: read
      takes:
        road: [string, Motorway, 路線名]
        on_date?: [date, Day, 日付]
    buy_pass:
      about: [Buy a touring pass., 周遊パスを購入します。]
      effect: write
      takes:
        days: [integer, Days, 日数]
        starts?: [date, First day, 開始日]
  requests:
    - [練馬から軽井沢まで普通車でいくらですか。, {toll: {entry: 練馬, exit: 軽井沢, vehicle: standard}}]
    - [東名の上り、混んでます？, {congestion: {road: 東名, direction: inbound}}]
    - [海老名のサービスエリアって何がありますか, {service_area: {sa_name: 海老名}}]
    - [あの、厚木のあたりに脚立が落ちてるんですけど。, {report_debris: {object: 脚立, near: 厚木}}]
    - [来週の月曜、中央道は通行止めの予定ありますか, {closures: {road: 中央道, on_date: 2026-05-25}}]
    - [周遊パスを土曜から3日間で買いたいんですけど。, {buy_pass: {days: 3, starts: 2026-05-23}}]
    - [ETCで、吹田から岡山の料金教えて, {toll: {entry: 吹田, exit: 岡山, etc: true}}]
    - [関越道の渋滞どうなってる, {congestion: {road: 関越道}}]
    - [高速料金を知りたいんですが。, {toll: {}}]
    - [川口から宇都宮、いや那須までの料金は？, {toll: {entry: 川口, exit: 那須}}]
    - [名神の上り、あ、下りの渋滞を教えて。, {congestion: {road: 名神, direction: outbound}}]
    - [足柄、じゃなくて富士川のサービスエリアの施設は, {service_area: {sa_name: 富士川}}]
    - [周遊パス2日間、やっぱり4日間で。, {buy_pass: {days: 4}}]
    - [八王子付近にタイヤ、いや毛布が落ちてます。, {report_debris: {object: 毛布, near: 八王子}}]
    - [明日、違う、あさっての東北道の通行止めは, {closures: {road: 東北道, on_date: 2026-05-22}}]
    - [熊本までの料金いくら？, 太宰府から、軽です。, {toll: {entry: 太宰府, exit: 熊本, vehicle: kei}}]
    - [周遊パスを5日間ください。, '6月1日からで。', {buy_pass: {days: 5, starts: 2026-06-01}}]
    - [常磐道の渋滞と、三郷から水戸の料金を教えて。, {congestion: {road: 常磐道}}, {toll: {entry: 三郷, exit: 水戸}}]
    - [山陽道と中国道、混み具合は？, {congestion: {road: 山陽道}}, {congestion: {road: 中国道}}]
    - [昨日は3時間も渋滞にはまりましたよ。]
    - [パスを2日間、いや、買うのやめます。]
    - [運転は妻がします]
- subject: railway lost property and assistance
  tools:
    report_lost:
      about: [Report a lost item., 忘れ物を届け出ます。]
      effect: write
      takes:
        article: [string, What was lost, 品物]
        line?: [string, Railway line, 路線]
        colour?: [string, Colour, 色]
    claim_status:
      about: [Check a report., 届け出の状況を確認します。]
      effect: read
      takes:
        case_no: [string, Case number, 受付番号]
    arrange_pickup:
      about: [Arrange to collect an item., 受け取りを予約します。]
      effect: write
      takes:
        station: [string, Station, 受け取る駅]
        day?: [date, Day, 日]
        time?: [time, Time, 時刻]
    request_assistance:
      about: [Ask for boarding help., 乗降の介助を依頼します。]
      effect: write
      takes:
        board_at: [string, Boarding station, 乗車駅]
        alight_at: [string, Alighting station, 降車駅]
        wheelchair?: [boolean, Uses a wheelchair, 車椅子の利用]
    delay_certificate:
      about: [Issue proof of delay., 遅延証明書を発行します。]
      effect: write
      takes:
        line: [string, Railway line, 路線]
        minutes?: [integer, Minutes late, 遅れた分数]
    free_lockers:
      about: [Find free lockers., ロッカーの空きを調べます。]
      effect: read
      takes:
        station: [string, Station, 駅]
        size?: [{small: 小, medium: 中, large: 大}, Size, サイズ]
  requests:
    - [山手線に傘を忘れたんですけど、色は紺です。, {report_lost: {article: 傘, line: 山手線, colour: 紺}}]
    - [受付番号L4471、見つかりましたでしょうか, {claim_status: {case_no: 'L4471'}}]
    - [明日の15時に大宮駅で受け取りたいです。, {arrange_pickup: {station: 大宮駅, day: 2026-05-21, time: '15:00'}}]
    - [車椅子なんですが、中野から千葉まで介助をお願いできますか。, {request_assistance: {board_at: 中野, alight_at: 千葉, wheelchair: true}}]
    - [京王線の遅延証明書、20分のをください, {delay_certificate: {line: 京王線, minutes: 20}}]
    - [京都駅で大きいロッカー空いてますか。, {free_lockers: {station: 京都駅, size: large}}]
    - [えっと、財布をなくしちゃったんですけど, {report_lost: {article: 財布}}]
    - [遅延証明が欲しいんですが。, {delay_certificate: {}}]
    - [池袋のロッカーの空き教えて, {free_lockers: {station: 池袋}}]
    - [銀座線、いや丸ノ内線に帽子を忘れました。, {report_lost: {article: 帽子, line: 丸ノ内線}}]
    - [受け取りは新宿駅、やっぱり渋谷駅で金曜に。, {arrange_pickup: {station: 渋谷駅, day: 2026-05-22}}]
    - [L208、あ、L280の状況を確認したい, {claim_status: {case_no: 'L280'}}]
    - [埼京線の遅延証明、15分、じゃなくて30分で。, {delay_certificate: {line: 埼京線, minutes: 30}}]
    - [梅田から三宮、間違えた、西宮まで介助お願いします, {request_assistance: {board_at: 梅田, alight_at: 西宮}}]
    - [上野駅の小さい、いや中サイズのロッカーある？, {free_lockers: {station: 上野駅, size: medium}}]
    - [忘れ物をしたんですが。, 水筒です、南武線で。, {report_lost: {article: 水筒, line: 南武線}}]
    - [立川駅で受け取ります。, 時間は18時で。, {arrange_pickup: {station: 立川駅, time: '18:00'}}]
    - [L65の状況を見て、あと東西線の遅延証明もください。, {claim_status: {case_no: 'L65'}}, {delay_certificate: {line: 東西線}}]
    - [品川と東京駅のロッカーの空きを調べて。, {free_lockers: {station: 品川}}, {free_lockers: {station: 東京駅}}]
    - [あ、鍵、かばんの中にありました。]
    - [駅員さんが親切で助かりました。]
    - [介助は今回いりません]
- subject: travel wifi rental
  tools:
    rent_router:
      about: [Rent a pocket router., ルーターのレンタルを申し込みます。]
      effect: write
      takes:
        country: [string, Country, 渡航先]
        start_date: [date, First day, 利用開始日]
        end_date: [date, Last day, 利用終了日]
        insurance?: [boolean, With cover, 補償の有無]
    daily_rate:
      about: [Tell the daily price., '1日の料金を調べます。']
      effect: read
      takes:
        country: [string, Country, 渡航先]
    extend_rental:
      about: [Extend a rental., レンタルを延長します。]
      effect: write
      takes:
        extra_days: [integer, Extra days, 延長日数]
        order_id?: [string, Order number, 注文番号]
    add_data:
      about: [Add data., データ容量を追加します。]
      effect: write
      takes:
        gb: [number, Gigabytes, ギガ数]
    set_return:
      about: [Choose where to return it., 返却場所を指定します。]
      effect: write
      takes:
        location: [string, Place, 返却場所]
    request_callback:
      about: [Ask for a call back., 折り返しの電話を依頼します。]
      effect: write
      takes:
        name: [string, Caller, 名前]
        tel: [string, Phone number, 電話番号]
  requests:
    - [台湾で6月3日から6月7日までルーター借りたいんですけど。, {rent_router: {country: 台湾, start_date: 2026-06-03, end_date: 2026-06-07}}]
    - [ベトナムって1日いくらですか, {daily_rate: {country: ベトナム}}]
    - [注文番号W8812、2日延長してください。, {extend_rental: {extra_days: 2, order_id: 'W8812'}}]
    - [えー、3ギガ追加したいです, {add_data: {gb: 3}}]
    - [返却は福岡空港でお願いします。, {set_return: {location: 福岡空港}}]
    - [石田です、090の2244の6688に折り返しください。, {request_callback: {name: 石田, tel: '09022446688'}}]
    - [補償付きで、明日から日曜まで韓国用を申し込みます, {rent_router: {country: 韓国, start_date: 2026-05-21, end_date: 2026-05-24, insurance: true}}]
    - [イタリアで使うWi-Fi借りたいんですが。, {rent_router: {country: イタリア}}]
    - [レンタル延ばしたいんですけど, {extend_rental: {}}]
    - [タイ、じゃなくてマレーシアの料金は？, {daily_rate: {country: マレーシア}}]
    - ['5ギガ、いや10ギガ足して。', {add_data: {gb: 10}}]
    - [ハワイで7月1日から7月5日、あ、7月6日まで借ります、補償なしで。, {rent_router: {country: ハワイ, start_date: 2026-07-01, end_date: 2026-07-06, insurance: false}}]
    - ['3日延長、やっぱり1週間延長で', {extend_rental: {extra_days: 7}}]
    - [成田で返します、ごめんなさい羽田でした。, {set_return: {location: 羽田}}]
    - [折り返しは野口まで、08011112222、違う、08011113333です。, {request_callback: {name: 野口, tel: '08011113333'}}]
    - [折り返しお願いします、松井です。, '07055556789です。', {request_callback: {name: 松井, tel: '07055556789'}}]
    - [カナダで8月2日から借りたい。, '8月9日までです。', {rent_router: {country: カナダ, start_date: 2026-08-02, end_date: 2026-08-09}}]
    - ['1日延長して、2ギガ追加して。', {extend_rental: {extra_days: 1}}, {add_data: {gb: 2}}]
    - [スペインとドイツの料金を教えて。, {daily_rate: {country: スペイン}}, {daily_rate: {country: ドイツ}}]
    - [現地でもよくつながりました。]
    - [ルーターは昨日返しましたよ。]
    - ['1ギガ追加、あ、やっぱりいらない']
- subject: serviced apartments
  tools:
    search_units:
      about: [Search furnished flats., 家具付きの部屋を検索します。]
      effect: read
      takes:
        nearest_station: [string, Nearest station, 最寄り駅]
        max_rent?: [integer, Highest rent, 家賃の上限]
        walk_minutes?: [integer, Minutes on foot, 徒歩分数]
    apply_stay:
      about: [Apply for a stay., 入居を申し込みます。]
      effect: write
      takes:
        tenant: [string, Tenant name, 入居者名]
        move_in: [date, Moving in, 入居日]
        move_out?: [date, Moving out, 退去日]
    renew:
      about: [Extend the contract., 契約を延長します。]
      effect: write
      takes:
        months: [integer, Months, 月数]
    linen_change:
      about: [Book a change of linen., シーツ交換を予約します。]
      effect: write
      takes:
        date: [date, Day, 日付]
        slot?: [{am: 午前, pm: 午後}, Half of the day, 時間帯]
    report_fault:
      about: [Report a fault., 設備の故障を連絡します。]
      effect: write
      takes:
        appliance: [string, What is broken, 設備]
        unit?: [string, Flat number, 部屋番号]
    bin_days:
      about: [Tell the rubbish days., ゴミの収集日を案内します。]
      effect: read
      takes: {}
  requests:
    - [五反田で家賃15万円以下、徒歩10分以内の部屋ありますか。, {search_units: {nearest_station: 五反田, max_rent: 150000, walk_minutes: 10}}]
    - [小川と申します、6月1日から8月31日まで入居したいんですけど。, {apply_stay: {tenant: 小川, move_in: 2026-06-01, move_out: 2026-08-31}}]
    - [契約を2か月延ばしたいです, {renew: {months: 2}}]
    - [金曜の午前にシーツ交換お願いします。, {linen_change: {date: 2026-05-22, slot: am}}]
    - ['203号室なんですけど、給湯器が壊れてて。', {report_fault: {appliance: 給湯器, unit: '203'}}]
    - [ゴミって何曜日に出せばいいんですか, {bin_days: {}}]
    - [あのー、天神の近くで部屋探してるんですけど, {search_units: {nearest_station: 天神}}]
    - [電子レンジが動かないんですが。, {report_fault: {appliance: 電子レンジ}}]
    - [入居の申し込みをしたいです, {apply_stay: {}}]
    - [目黒、いや恵比寿で20万までの部屋を。, {search_units: {nearest_station: 恵比寿, max_rent: 200000}}]
    - [延長は3か月、やっぱり半年で, {renew: {months: 6}}]
    - [明日の午前、あ、午後にシーツ替えて。, {linen_change: {date: 2026-05-21, slot: pm}}]
    - [冷蔵庫、じゃなくて洗濯機が故障してます、501です, {report_fault: {appliance: 洗濯機, unit: '501'}}]
    - [入居者は内田、入居は7月1日、すみません7月10日です。, {apply_stay: {tenant: 内田, move_in: 2026-07-10}}]
    - [栄で徒歩5分、いや8分以内の部屋探して, {search_units: {nearest_station: 栄, walk_minutes: 8}}]
    - ['6月15日から入居したいです。', 名前は坂本健です。, {apply_stay: {tenant: 坂本健, move_in: 2026-06-15}}]
    - [エアコンが壊れました。, '706号室です。', {report_fault: {appliance: エアコン, unit: '706'}}]
    - ['1か月延長して、土曜にシーツ交換もお願い。', {renew: {months: 1}}, {linen_change: {date: 2026-05-23}}]
    - [ゴミの日教えて、あと換気扇が故障してます。, {bin_days: {}}, {report_fault: {appliance: 換気扇}}]
    - [静かで住みやすいですね。]
    - [テレビは直ったのでもう大丈夫です。]
    - [出張が多くて疲れますよ]
- subject: designated driver service
  tools:
    call_driver:
      about: [Send a driver for the caller's car., 運転代行を呼びます。]
      effect: write
      takes:
        pickup: [string, Where the car is, 迎えの場所]
        dropoff?: [string, Where to go, 行き先]
        when?: [time, Time, 時刻]
    estimate:
      about: [Estimate the fare., 料金を見積もります。]
      effect: read
      takes:
        distance_km: [number, Distance in km, 距離（キロ）]
    wait_time:
      about: [Tell the wait., 待ち時間を調べます。]
      effect: read
      takes:
        district: [string, District, 地区]
    register_car:
      about: [Register a car., 車を登録します。]
      effect: write
      takes:
        model: [string, Car model, 車種]
        gearbox?: [{automatic: オートマ, manual: マニュアル}, Gearbox, 変速機]
        left_hand?: [boolean, Left-hand drive, 左ハンドルかどうか]
    issue_receipt:
      about: [Issue a receipt., 領収書を発行します。]
      effect: write
      takes:
        made_out_to: [string, Name on it, 宛名]
    call_off:
      about: [Cancel the driver., 代行の依頼を取り消します。]
      effect: write
      takes: {}
  requests:
    - ['22時に国分町から泉中央まで代行お願いします。', {call_driver: {pickup: 国分町, dropoff: 泉中央, when: '22:00'}}]
    - ['12キロだといくらぐらいですか', {estimate: {distance_km: 12}}]
    - [今、片町って何分待ちですか。, {wait_time: {district: 片町}}]
    - [車の登録したいんですけど、プリウスでオートマです。, {register_car: {model: プリウス, gearbox: automatic}}]
    - [領収書を山川商事でお願いします, {issue_receipt: {made_out_to: 山川商事}}]
    - [さっき頼んだ代行、キャンセルで。, {call_off: {}}]
    - [えーと、市民会館まで迎えに来てほしいんですけど, {call_driver: {pickup: 市民会館}}]
    - [左ハンドルのボルボを登録してください。, {register_car: {model: ボルボ, left_hand: true}}]
    - [代行1台お願いしたいんですが, {call_driver: {}}]
    - ['21時、いや21時半に本町に来て。', {call_driver: {pickup: 本町, when: '21:30'}}]
    - ['8キロ、あ、18キロの料金は', {estimate: {distance_km: 18}}]
    - [宛名は田村、じゃなくて田村工務店で領収書を。, {issue_receipt: {made_out_to: 田村工務店}}]
    - [ジムニーを登録、オートマ、違うマニュアルです, {register_car: {model: ジムニー, gearbox: manual}}]
    - [中洲、やっぱり大名の待ち時間教えて。, {wait_time: {district: 大名}}]
    - [高崎駅から前橋まで代行を。ごめん、伊勢崎までだ。, {call_driver: {pickup: 高崎駅, dropoff: 伊勢崎}}]
    - [緑町まで代行お願い。, 今いるのは中央公園です。, {call_driver: {pickup: 中央公園, dropoff: 緑町}}]
    - [領収書ください。, 宛名は北村で。, {issue_receipt: {made_out_to: 北村}}]
    - [古町の待ち時間と、6キロの料金を教えて。, {wait_time: {district: 古町}}, {estimate: {distance_km: 6}}]
    - [フィットを登録して、23時に水戸駅に迎えに来て。, {register_car: {model: フィット}}, {call_driver: {pickup: 水戸駅, when: '23:00'}}]
    - [今日はビール3杯飲んじゃった。]
    - [代行呼ぼうと思ったけど、歩いて帰ります。]
    - [運転手さん、丁寧でしたよ]
- subject: ropeway and mountain huts
  tools:
    running_status:
      about: [Say whether it runs., ロープウェイの運行状況を調べます。]
      effect: read
      takes:
        date?: [date, Day, 日付]
    buy_ride:
      about: [Buy tickets., 乗車券を購入します。]
      effect: write
      takes:
        num_adults: [integer, Adults, 大人の枚数]
        num_kids?: [integer, Children, 子どもの枚数]
        round_trip?: [boolean, Return ticket, 往復かどうか]
    book_hut:
      about: [Book a hut., 山小屋を予約します。]
      effect: write
      takes:
        hut: [string, Hut, 山小屋名]
        date: [date, Day, 日付]
        party_size?: [integer, People, 人数]
        dinner?: [boolean, With dinner, 夕食の有無]
    trail_condition:
      about: [Describe a trail., 登山道の状況を調べます。]
      effect: read
      takes:
        trail: [string, Trail, コース名]
    file_plan:
      about: [File a climbing plan., 登山届を提出します。]
      effect: write
      takes:
        leader: [string, Leader, 代表者]
        set_off?: [time, Start time, 出発時刻]
        back_by?: [time, Return time, 下山時刻]
    summit_temp:
      about: [Tell the summit temperature., 山頂の気温を調べます。]
      effect: read
      takes: {}
  requests:
    - [明日ロープウェイ動いてますか。, {running_status: {date: 2026-05-21}}]
    - [大人2枚と子ども1枚、往復でください, {buy_ride: {num_adults: 2, num_kids: 1, round_trip: true}}]
    - [白雲荘を7月18日に3人、夕食付きで予約したいんですけど。, {book_hut: {hut: 白雲荘, date: 2026-07-18, party_size: 3, dinner: true}}]
    - [東尾根コースって今どんな状態ですか, {trail_condition: {trail: 東尾根コース}}]
    - [登山届です、代表は久保、朝6時出発で15時下山です。, {file_plan: {leader: 久保, set_off: '06:00', back_by: '15:00'}}]
    - [山頂は今何度？, {summit_temp: {}}]
    - [えっと、片道で大人4枚, {buy_ride: {num_adults: 4, round_trip: false}}]
    - [山小屋に泊まりたいんですが。, {book_hut: {}}]
    - [ロープウェイ運行してます？, {running_status: {}}]
    - [大人3枚、いや2枚ください。, {buy_ride: {num_adults: 2}}]
    - [岳沢小屋を土曜、やっぱり日曜に予約、夕食はなしで。, {book_hut: {hut: 岳沢小屋, date: 2026-05-24, dinner: false}}]
    - [表参道、じゃなくて沢コースの状況は, {trail_condition: {trail: 沢コース}}]
    - [今日、あ、あさっての運行状況を。, {running_status: {date: 2026-05-22}}]
    - [登山届、代表は原、下山は14時、いや16時です, {file_plan: {leader: 原, back_by: '16:00'}}]
    - [明日、雷鳥荘に2人、間違えた5人で泊まりたい。, {book_hut: {hut: 雷鳥荘, date: 2026-05-21, party_size: 5}}]
    - [燕山荘を予約したい。, '8月8日、2名です。', {book_hut: {hut: 燕山荘, date: 2026-08-08, party_size: 2}}]
    - [大人1枚。, あ、子どもも2枚。, {buy_ride: {num_adults: 1, num_kids: 2}}]
    - [山頂の気温と北ルートの状況を教えて。, {summit_temp: {}}, {trail_condition: {trail: 北ルート}}]
    - [大人5枚買って、登山届も代表は菊池で出して。, {buy_ride: {num_adults: 5}}, {file_plan: {leader: 菊池}}]
    - [紅葉の時期はきれいでしょうね。]
    - [登山届はもう出してあります。]
    - [膝が痛くなっちゃった]
