# Model-written and model-labelled.
- subject: buses and ferries
  tools:
    search_highway_bus:
      about: [Search long-distance buses between two cities., 高速バスの便を検索します。]
      effect: read
      takes:
        from: [string, Departure city, 出発地]
        to: [string, Arrival city, 到着地]
        date?: [date, Travel date, 乗車日]
        overnight?: [boolean, Night buses only, 夜行便かどうか]
    reserve_ferry:
      about: [Reserve a ferry crossing., フェリーの乗船を予約します。]
      effect: write
      takes:
        dst: [string, Port of arrival, 行き先の港]
        sail_on: [date, Day of sailing, 乗船日]
        adults?: [integer, Number of adults, 大人の人数]
        kids?: [integer, Number of children, 子供の人数]
        cabin?: [{second: 二等, first: 一等, suite: 特等}, Cabin class, 客室の等級]
        with_car?: [boolean, Whether a car comes aboard, 車を載せるかどうか]
    next_bus:
      about: [Tell when the next local bus leaves a stop., バス停の次の発車時刻を調べます。]
      effect: read
      takes:
        stop: [string, Name of the bus stop, 停留所名]
        after?: [time, Earliest departure, この時刻以降]
    sailing_status:
      about: [Check whether ferries are running or suspended., フェリーの運航状況を確認します。]
      effect: read
      takes: {}
    cancel_ticket:
      about: [Cancel a bus or ferry ticket., 乗車券・乗船券を払い戻します。]
      effect: write
      takes:
        ticket_no: [string, Ticket number, チケット番号]
    report_lost_item:
      about: [Report something left on board., 車内や船内の忘れ物を届け出ます。]
      effect: write
      takes:
        item: [string, What was lost, 忘れた物]
        tel?: [string, Phone number to call back, 連絡先の電話番号]
  requests:
    - [新宿から松本までの高速バス、明日ってありますか？, {search_highway_bus: {from: 新宿, to: 松本, date: 2026-05-21}}]
    - [金曜の夜行で大阪行きたいんですけど、横浜から。, {search_highway_bus: {from: 横浜, to: 大阪, date: 2026-05-22, overnight: true}}]
    - [仙台発、盛岡行きのバス, {search_highway_bus: {from: 仙台, to: 盛岡}}]
    - [えーと、新幹線だと1万円超えちゃうんで、名古屋から東京のバスを見てもらえます？, {search_highway_bus: {from: 名古屋, to: 東京}}]
    - [高知まで行くバス探して。夜行じゃないやつ。, {search_highway_bus: {to: 高知, overnight: false}}]
    - [高速バスを調べたいのですが。, {search_highway_bus: {}}]
    - [6月3日に小豆島までフェリー、大人2人と子供1人でお願いします。, {reserve_ferry: {dst: 小豆島, sail_on: 2026-06-03, adults: 2, kids: 1}}]
    - [来週の土曜、車ごと苫小牧まで船で渡りたいんだけど、取れる？, {reserve_ferry: {dst: 苫小牧, sail_on: 2026-05-30, with_car: true}}]
    - [別府行きのフェリー予約して、あさって、一等で、車はなしで。, {reserve_ferry: {dst: 別府, sail_on: 2026-05-22, cabin: first, with_car: false}}]
    - [子供が三人、大人が一人で、日曜に佐渡へ渡る船を押さえてください, {reserve_ferry: {dst: 佐渡, sail_on: 2026-05-24, adults: 1, kids: 3}}]
    - [市役所前、次のバス何時？, {next_bus: {stop: 市役所前}}]
    - [あの、桜ヶ丘三丁目のバス停で、夕方6時以降に出るのを教えてください。, {next_bus: {stop: 桜ヶ丘三丁目, after: '18:00'}}]
    - [今日、風強いけど船出てます？, {sailing_status: {}}]
    - [フェリーって欠航になってないですよね, {sailing_status: {}}]
    - [チケット番号KB4471、払い戻しお願いします。, {cancel_ticket: {ticket_no: 'KB4471'}}]
    - [さっき降りたバスに傘を置いてきちゃったんです。連絡先は090の2244の8810です。, {report_lost_item: {item: 傘, tel: '09022448810'}}]
    - [船の中に黒い財布忘れました, {report_lost_item: {item: 黒い財布}}]
    - [広島から、じゃなくて岡山から松江までの高速バスある？, {search_highway_bus: {from: 岡山, to: 松江}}]
    - [京都から金沢のバス、明日、いや、あさってのを調べて。, {search_highway_bus: {from: 京都, to: 金沢, date: 2026-05-22}}]
    - [博多から熊本まで土曜のバスを見たいです。あ、ごめんなさい、熊本じゃなくて長崎でした。, {search_highway_bus: {from: 博多, to: 長崎, date: 2026-05-23}}]
    - [明日の屋久島行きフェリー、大人3人、あ違う、4人で予約して。, {reserve_ferry: {dst: 屋久島, sail_on: 2026-05-21, adults: 4}}]
    - [25日に徳島まで船を取りたいんですが、二等で、うーん、やっぱり特等にします。, {reserve_ferry: {dst: 徳島, sail_on: 2026-05-25, cabin: suite}}]
    - [県立病院前の、あ、中央図書館前の次のバスは？, {next_bus: {stop: 中央図書館前}}]
    - [チケットの58213、間違えた、58231をキャンセルしてください。, {cancel_ticket: {ticket_no: '58231'}}]
    - [港町のバス停、8時、いや8時半より後のバスを朝で調べて。, {next_bus: {stop: 港町, after: '08:30'}}]
    - [バスに帽子、じゃなかった、手袋を忘れたんですけど。, {report_lost_item: {item: 手袋}}]
    - [東京から草津までのバスを探してください。, 来週の月曜で。, {search_highway_bus: {from: 東京, to: 草津, date: 2026-05-25}}]
    - [あさって、大人2人でフェリーを予約したいです。, 八丈島です。, {reserve_ferry: {dst: 八丈島, sail_on: 2026-05-22, adults: 2}}]
    - [新潟から池袋の高速バスお願い。, あ、やっぱり長岡からにして。, {search_highway_bus: {from: 長岡, to: 池袋}}]
    - [日曜の函館行きの船、予約してください。, あと、車も載せます。, {reserve_ferry: {dst: 函館, sail_on: 2026-05-24, with_car: true}}]
    - [運航状況を確認して、それから明日の直島行きを大人1人で予約して。, {sailing_status: {}}, {reserve_ferry: {dst: 直島, sail_on: 2026-05-21, adults: 1}}]
    - [チケットFT902を取り消して、代わりに神戸から高松のバスを調べてください。, {cancel_ticket: {ticket_no: 'FT902'}}, {search_highway_bus: {from: 神戸, to: 高松}}]
    - [駅前と、あと大学正門の次のバス教えて, {next_bus: {stop: 駅前}}, {next_bus: {stop: 大学正門}}]
    - [明日の青森行きのフェリーを予約、あ、やっぱりいいです。]
    - [チケット番号7730はキャンセルしないでください。]
    - [夜行バスって、どうも寝られないんですよね。]
    - [去年フェリーで北海道まで行ったんですよ。]
    - [バスの運転手さんって何時間ごとに休憩するんだろう。]
    - [チケットはもう窓口で払い戻してもらいました。]
    - [酔い止めの薬を注文しておいて。]
    - [お母さん、バス来たよ、早く早く。]
- subject: parking
  tools:
    find_parking:
      about: [Find car parks near a place., 指定した場所の近くの駐車場を探します。]
      effect: read
      takes:
        near: [string, Landmark or area, 目的地]
        max_hourly_jpy?: [integer, Highest price per hour, 1時間あたりの上限料金]
        covered?: [boolean, Whether it has a roof, 屋根付きかどうか]
    reserve_space:
      about: [Reserve a parking space., 駐車スペースを予約します。]
      effect: write
      takes:
        lot: [string, Name of the car park, 駐車場名]
        day: [date, Day of use, 利用日]
        start?: [time, Entry time, 入庫時刻]
        end?: [time, Exit time, 出庫時刻]
        vehicle?: [{kei: 軽自動車, standard: 普通車, high_roof: ハイルーフ, motorbike: バイク}, Type of vehicle, 車種]
    extend_session:
      about: [Extend the current parking session., 駐車時間を延長します。]
      effect: write
      takes:
        mins: [integer, Minutes to add, 延長する分数]
    current_fee:
      about: [Show the parking fee so far., 現在の駐車料金を表示します。]
      effect: read
      takes: {}
    pay_bay:
      about: [Pay for a bay and release the lock., 車室番号を指定して精算します。]
      effect: write
      takes:
        bay: [integer, Bay number, 車室番号]
        receipt?: [boolean, Whether to issue a receipt, 領収書の要否]
  requests:
    - [東京ドームの近くで車停められるとこある？, {find_parking: {near: 東京ドーム}}]
    - [鎌倉駅周辺の駐車場、1時間400円以内で探してください。, {find_parking: {near: 鎌倉駅, max_hourly_jpy: 400}}]
    - [雨なんで屋根のあるパーキングがいいんですけど、天神のあたりで。, {find_parking: {near: 天神, covered: true}}]
    - [コインパーキング、清水寺の近く, {find_parking: {near: 清水寺}}]
    - [2時から打ち合わせなんですが、大手町に駐車場ありますかね, {find_parking: {near: 大手町}}]
    - [どこか駐車場空いてないかな。, {find_parking: {}}]
    - [みなと第二駐車場を明日の10時から15時まで予約したいです。, {reserve_space: {lot: みなと第二駐車場, day: 2026-05-21, start: '10:00', end: '15:00'}}]
    - [土曜日、軽で行くので、栄パーキング取っといて。, {reserve_space: {lot: 栄パーキング, day: 2026-05-23, vehicle: kei}}]
    - [空港北駐車場、6月12日、入庫は朝7時、出庫は夜9時半、ハイルーフです。, {reserve_space: {lot: 空港北駐車場, day: 2026-06-12, start: '07:00', end: '21:30', vehicle: high_roof}}]
    - [午後5時に出るので、あさっての午後1時から西口タワーを押さえてもらえますか。, {reserve_space: {lot: 西口タワー, day: 2026-05-22, start: '13:00', end: '17:00'}}]
    - [あと30分延長して。, {extend_session: {mins: 30}}]
    - [会議が長引いてて、駐車をもう1時間延ばしたいんですけど。, {extend_session: {mins: 60}}]
    - [今、駐車料金いくらになってる？, {current_fee: {}}]
    - [ここまでで何円かかってますか, {current_fee: {}}]
    - [12番、精算お願いします。領収書もください。, {pay_bay: {bay: 12, receipt: true}}]
    - [車室は七番です、支払います、レシートはいらないです。, {pay_bay: {bay: 7, receipt: false}}]
    - [3時間くらい停めてた5番の車、精算して, {pay_bay: {bay: 5}}]
    - [上野、いや浅草の近くの駐車場を探して。, {find_parking: {near: 浅草}}]
    - [横浜アリーナ付近で、1時間500円、じゃなくて600円までの駐車場。, {find_parking: {near: 横浜アリーナ, max_hourly_jpy: 600}}]
    - [延長を20分、あ、やっぱ45分でお願いします。, {extend_session: {mins: 45}}]
    - [8番を精算してください。あ、すみません、9番でした。, {pay_bay: {bay: 9}}]
    - [本町パーキングを金曜の、違う、木曜の9時から予約して。, {reserve_space: {lot: 本町パーキング, day: 2026-05-21, start: '09:00'}}]
    - [明日、中央地下駐車場を11時から14時、ごめん、16時まで予約。, {reserve_space: {lot: 中央地下駐車場, day: 2026-05-21, start: '11:00', end: '16:00'}}]
    - [来週の火曜に南町駐車場を普通車で、あ、その日はバイクだった、バイクで予約お願いします。, {reserve_space: {lot: 南町駐車場, day: 2026-05-26, vehicle: motorbike}}]
    - [21番の精算、領収書ありで、いや、なしでいいです。, {pay_bay: {bay: 21, receipt: false}}]
    - [えっと15分、10分だけ延長で。, {extend_session: {mins: 10}}]
    - [甲子園の近くの駐車場を調べて。, 屋根付きで。, {find_parking: {near: 甲子園, covered: true}}]
    - [精算したいんですけど。, 14番です。, {pay_bay: {bay: 14}}]
    - [日曜に公園前パーキングを予約して。, ごめんなさい、土曜でした。, {reserve_space: {lot: 公園前パーキング, day: 2026-05-23}}]
    - [駐車時間を延ばしてください。, 90分。, {extend_session: {mins: 90}}]
    - [今の料金教えて、それと40分延長して。, {current_fee: {}}, {extend_session: {mins: 40}}]
    - [3番を精算して、次は銀座の近くで駐車場探して。, {pay_bay: {bay: 3}}, {find_parking: {near: 銀座}}]
    - [梅田の駐車場と、あと難波の駐車場も調べてもらえますか。, {find_parking: {near: 梅田}}, {find_parking: {near: 難波}}]
    - [30分延長を、あ、間に合いそうだからやめときます。]
    - [6番の精算はまだしなくていいです。]
    - [この辺の駐車場、ほんと高いよね。]
    - [昨日は2時間で1800円も取られました。]
    - [縦列駐車のコツって何ですか。]
    - [車は家に置いてきたんです。]
    - [タイヤ交換の予約をお願いしたいんですが。]
    - [そこ、もうちょっと右に寄せて、オーライ、オーライ。]
- subject: bicycle sharing
  tools:
    nearby_ports:
      about: [List docking stations with bicycles available., 自転車が借りられるポートを探します。]
      effect: read
      takes:
        area: [string, Place to look near, 探す場所]
        electric?: [boolean, Electric bicycles only, 電動アシストに限るかどうか]
        min_bikes?: [integer, Fewest bicycles needed, 必要な台数]
    unlock_bike:
      about: [Unlock a bicycle to start a ride., 自転車を解錠して利用を開始します。]
      effect: write
      takes:
        bike_id: [string, Code on the bicycle, 車体番号]
    end_ride:
      about: [Finish the ride and return the bicycle., 自転車を返却します。]
      effect: write
      takes:
        port?: [string, Station it is returned to, 返却するポート]
    buy_pass:
      about: [Buy a riding pass., 乗り放題パスを購入します。]
      effect: write
      takes:
        kind: [{day: 1日パス, weekly: 週間パス, monthly: 月額パス}, Kind of pass, パスの種類]
        qty?: [integer, How many, 枚数]
        starts?: [date, First day of use, 利用開始日]
    report_damage:
      about: [Report a broken bicycle., 自転車の故障を報告します。]
      effect: write
      takes:
        part: [{brake: ブレーキ, tyre: タイヤ, battery: バッテリー, saddle: サドル, light: ライト}, The faulty part, 故障箇所]
        bike_id?: [string, Code on the bicycle, 車体番号]
    ride_history:
      about: [Show past rides and their charges., これまでの利用履歴を表示します。]
      effect: read
      takes:
        on?: [date, Day to show, 対象の日]
  requests:
    - [豊洲で自転車借りられるところありますか。, {nearby_ports: {area: 豊洲}}]
    - [4人で回るんで、奈良公園の近くで4台以上あるポート探して。, {nearby_ports: {area: 奈良公園, min_bikes: 4}}]
    - [坂がきついから電動がいいな、目黒駅のへんで空いてる？, {nearby_ports: {area: 目黒駅, electric: true}}]
    - [シェアサイクル、金沢駅, {nearby_ports: {area: 金沢駅}}]
    - [TK2085のロック外して。, {unlock_bike: {bike_id: 'TK2085'}}]
    - [この自転車に乗りたいです、番号は3317。, {unlock_bike: {bike_id: '3317'}}]
    - [鍵を開けてもらえますか, {unlock_bike: {}}]
    - [返却します。, {end_ride: {}}]
    - [区役所前に停めたので、利用終了でお願いします。, {end_ride: {port: 区役所前}}]
    - [1日パスを2枚、土曜から使えるように買いたいんですけど。, {buy_pass: {kind: day, qty: 2, starts: 2026-05-23}}]
    - [毎日通勤で20分乗るので、月額のパスを申し込みます。, {buy_pass: {kind: monthly}}]
    - [一週間乗り放題のやつちょうだい。, {buy_pass: {kind: weekly}}]
    - [パンクしてるんですけど、車体番号はYK551です。, {report_damage: {part: tyre, bike_id: 'YK551'}}]
    - [ブレーキが全然効かないんですよ、この自転車。, {report_damage: {part: brake}}]
    - [電池が切れてて動きません、8042番。, {report_damage: {part: battery, bike_id: '8042'}}]
    - [昨日の利用履歴見せて, {ride_history: {on: 2026-05-19}}]
    - [今まで何回乗ったか確認したいです。, {ride_history: {}}]
    - [品川、じゃなくて田町の近くのポートを教えて。, {nearby_ports: {area: 田町}}]
    - [えー、AB120、あ、AB210を解錠してください。, {unlock_bike: {bike_id: 'AB210'}}]
    - [1日パスを3枚、いや2枚ください。, {buy_pass: {kind: day, qty: 2}}]
    - [週間パスを買います、あ、やっぱり月額パスのほうで。, {buy_pass: {kind: monthly}}]
    - [市民会館で返します。間違えた、体育館前です。, {end_ride: {port: 体育館前}}]
    - [サドルが、じゃないや、ライトが壊れてます。, {report_damage: {part: light}}]
    - [おととい、いや先週の金曜の履歴を出して。, {ride_history: {on: 2026-05-15}}]
    - [お台場で2台、ごめんなさい3台借りられるところ探してます。, {nearby_ports: {area: お台場, min_bikes: 3}}]
    - [明日からの1日パスを1枚お願いします。あ、明日じゃなくて日曜から。, {buy_pass: {kind: day, qty: 1, starts: 2026-05-24}}]
    - [自転車の鍵、開けてください。, SD7764です。, {unlock_bike: {bike_id: 'SD7764'}}]
    - [中之島で借りられる場所は？, 電動だけにして。, {nearby_ports: {area: 中之島, electric: true}}]
    - [1日パスを買いたいです。, 5枚で。, {buy_pass: {kind: day, qty: 5}}]
    - [図書館裏で返却。, あ、違った、郵便局前だ。, {end_ride: {port: 郵便局前}}]
    - [タイヤの故障を報告して、それから返却もお願いします。, {report_damage: {part: tyre}}, {end_ride: {}}]
    - [1日パス買って、そのまま5520を解錠して。, {buy_pass: {kind: day}}, {unlock_bike: {bike_id: '5520'}}]
    - [駅南口で返して、今日の履歴も見せてください。, {end_ride: {port: 駅南口}}, {ride_history: {on: 2026-05-20}}]
    - [月額パスを申し込もうかと、いや、今回はやめておきます。]
    - [まだ乗るから返却はしないで。]
    - [自転車だと駅まで10分で着くんですよ。]
    - [さっきちゃんと返しておきました。]
    - [ヘルメットって法律で義務なんでしたっけ。]
    - [川沿い走ると気持ちいいですよね。]
    - [タクシーを1台呼んでください。]
    - [先週パンクして大変だったって、友達が言ってた。]
- subject: karaoke
  tools:
    book_room:
      about: [Book a karaoke room., カラオケルームを予約します。]
      effect: write
      takes:
        pax: [integer, Size of the party, 人数]
        at: [time, Start time, 開始時刻]
        day?: [date, Day, 日にち]
        hours?: [number, Length in hours, 利用時間]
        free_drinks?: [boolean, With all-you-can-drink, 飲み放題を付けるかどうか]
        name?: [string, Name for the booking, 予約者名]
    search_songs:
      about: [Search the song catalogue., 楽曲を検索します。]
      effect: read
      takes:
        artist?: [string, Singer or band, 歌手名]
        q?: [string, Words in the title, 曲名のキーワード]
    queue_song:
      about: [Add a song to the queue., 曲を予約リストに入れます。]
      effect: write
      takes:
        title: [string, Song title, 曲名]
        next?: [boolean, Play it before the others, 割り込みにするかどうか]
    shift_key:
      about: [Change the key of the current song., 演奏中の曲のキーを変更します。]
      effect: write
      takes:
        direction: [{up: 上げる, down: 下げる}, Which way, 上げ下げ]
        steps?: [integer, Semitones, 半音の数]
    skip_song:
      about: [Stop the current song and go to the next., 演奏を中止して次の曲に進みます。]
      effect: write
      takes: {}
    time_left:
      about: [Tell how long remains in the room., 部屋の残り時間を確認します。]
      effect: read
      takes: {}
  requests:
    - [今日の夜7時から5人で部屋取れますか？, {book_room: {pax: 5, at: '19:00', day: 2026-05-20}}]
    - [金曜の21時から2時間、8名、飲み放題付きで、名前は宮本です。, {book_room: {pax: 8, at: '21:00', day: 2026-05-22, hours: 2, free_drinks: true, name: 宮本}}]
    - [ひとりカラオケしたいんだけど、午後3時から1時間半。, {book_room: {pax: 1, at: '15:00', hours: 1.5}}]
    - [一次会が8時に終わるので、20時半から12人で予約をお願いします。飲み放題はいらないです。, {book_room: {pax: 12, at: '20:30', free_drinks: false}}]
    - [部屋の予約をしたいんですけど, {book_room: {}}]
    - [スピッツの曲、何が入ってる？, {search_songs: {artist: スピッツ}}]
    - [タイトルに桜がつく歌を探して。, {search_songs: {q: 桜}}]
    - [中島みゆきで、糸って曲ありますか。, {search_songs: {artist: 中島みゆき, q: 糸}}]
    - [天城越え入れて。, {queue_song: {title: 天城越え}}]
    - [次、割り込みで乾杯をお願いします。, {queue_song: {title: 乾杯, next: true}}]
    - [残酷な天使のテーゼ歌いたい, {queue_song: {title: 残酷な天使のテーゼ}}]
    - [キー2つ下げて。, {shift_key: {direction: down, steps: 2}}]
    - [ちょっと低すぎるから、キー高くしてもらえる？, {shift_key: {direction: up}}]
    - [この曲飛ばして。, {skip_song: {}}]
    - [演奏中止で。, {skip_song: {}}]
    - [あと何分歌えますか？, {time_left: {}}]
    - [この部屋、何時までだっけ, {time_left: {}}]
    - [明日の18時から4人、いや6人で予約お願いします。, {book_room: {pax: 6, at: '18:00', day: 2026-05-21}}]
    - [3人で、土曜の午後2時、じゃなくて4時から部屋を取りたいです。, {book_room: {pax: 3, at: '16:00', day: 2026-05-23}}]
    - [19時から7人で3時間、あ、やっぱり2時間で予約して。, {book_room: {pax: 7, at: '19:00', hours: 2}}]
    - [22時から2名、高田で予約を。すみません、高田じゃなくて高野です。, {book_room: {pax: 2, at: '22:00', name: 高野}}]
    - [あいみょん、あ違う、米津玄師の曲を検索して。, {search_songs: {artist: 米津玄師}}]
    - [なごり雪、いや、やっぱり卒業写真を入れてください。, {queue_song: {title: 卒業写真}}]
    - [キーを3つ上げ、じゃなくて下げて。, {shift_key: {direction: down, steps: 3}}]
    - [キーを1個、2個上げて。, {shift_key: {direction: up, steps: 2}}]
    - [マリーゴールドを割り込みで、あ、順番どおりでいいや、入れといて。, {queue_song: {title: マリーゴールド, next: false}}]
    - [日曜の13時から部屋を予約したいです。, 4人です。, {book_room: {pax: 4, at: '13:00', day: 2026-05-24}}]
    - [20時から5人で予約して。, 飲み放題も付けてください。, {book_room: {pax: 5, at: '20:00', free_drinks: true}}]
    - [ハナミズキ入れて。, あ、ごめん、やっぱり涙そうそうにする。, {queue_song: {title: 涙そうそう}}]
    - [曲を探したいんですけど。, サザンオールスターズの。, {search_songs: {artist: サザンオールスターズ}}]
    - [これ止めて、次に津軽海峡冬景色を入れて。, {skip_song: {}}, {queue_song: {title: 津軽海峡冬景色}}]
    - [チェリーと、それから小さな恋のうたを予約して。, {queue_song: {title: チェリー}}, {queue_song: {title: 小さな恋のうた}}]
    - [残り時間教えて、あとキーを1つ下げて。, {time_left: {}}, {shift_key: {direction: down, steps: 1}}]
    - [18時から3人で部屋を、あ、すみません、やっぱり大丈夫です。]
    - [この曲は飛ばさないでね。]
    - [田中さん、歌うまいですねえ。]
    - [昨日3時間も歌って喉が痛い。]
    - [高い声ってどうやったら出るんですか。]
    - [学生の頃はよく朝までカラオケしてました。]
    - [終電の時間を調べてくれる？]
    - [ねえ、次誰歌うの？]
- subject: pizza
  tools:
    order_pizza:
      about: [Order pizza for delivery or collection., ピザを注文します。]
      effect: write
      takes:
        pizza: [string, Name of the pizza, ピザの名前]
        size?: [{small: Sサイズ, medium: Mサイズ, large: Lサイズ}, Size, サイズ]
        qty?: [integer, How many, 枚数]
        crust?: [{thin: クリスピー, regular: レギュラー, thick: パン生地}, Crust, 生地]
        toppings?: [strings, Extra toppings, 追加トッピング]
        pickup?: [boolean, Collect from the shop instead of delivery, 持ち帰りかどうか]
    track_order:
      about: [See where an order is., 注文の配達状況を確認します。]
      effect: read
      takes:
        order_id?: [string, Order number, 注文番号]
    change_delivery_time:
      about: [Move an order to another delivery time., 配達時刻を変更します。]
      effect: write
      takes:
        new_time: [time, The new time, 変更後の時刻]
        old_time?: [time, The time first asked for, 変更前の時刻]
    allergens:
      about: [List the allergens in a menu item., 商品のアレルギー情報を調べます。]
      effect: read
      takes:
        item: [string, Menu item, 商品名]
    todays_deals:
      about: ['List today''s offers.', 本日のキャンペーンを案内します。]
      effect: read
      takes: {}
    note_for_driver:
      about: [Leave a message for the driver., 配達員へのメッセージを登録します。]
      effect: write
      takes:
        text: [string, The message, メッセージ]
  requests:
    - [マルゲリータのMを2枚お願いします。, {order_pizza: {pizza: マルゲリータ, size: medium, qty: 2}}]
    - [照り焼きチキン、一番大きいので、生地は薄いやつ。, {order_pizza: {pizza: 照り焼きチキン, size: large, crust: thin}}]
    - [シーフードミックスにコーンとベーコンをトッピングして、取りに行きます。, {order_pizza: {pizza: シーフードミックス, toppings: [コーン, ベーコン], pickup: true}}]
    - [子供が5人来るんで、ペパロニのLサイズを3枚届けてほしいんですけど。, {order_pizza: {pizza: ペパロニ, size: large, qty: 3, pickup: false}}]
    - [クアトロフォルマッジ一枚、持ち帰りで, {order_pizza: {pizza: クアトロフォルマッジ, qty: 1, pickup: true}}]
    - [ピザ頼みたいんですが。, {order_pizza: {}}]
    - [注文したピザ、今どのへんですか？, {track_order: {}}]
    - [40分待ってるんですけど、注文番号6618ってもう出ました？, {track_order: {order_id: '6618'}}]
    - [配達を19時半に変えてください。, {change_delivery_time: {new_time: '19:30'}}]
    - [18時でお願いしてたのを20時にずらせますか。, {change_delivery_time: {new_time: '20:00', old_time: '18:00'}}]
    - [届けるの13時にして、12時じゃ帰れないから。, {change_delivery_time: {new_time: '13:00', old_time: '12:00'}}]
    - [ジェノベーゼってナッツ入ってますか、アレルギーがあって。, {allergens: {item: ジェノベーゼ}}]
    - [ポテトグラタンのアレルゲン教えて, {allergens: {item: ポテトグラタン}}]
    - [今日なんかお得なのやってる？, {todays_deals: {}}]
    - [キャンペーン情報をお願いします。, {todays_deals: {}}]
    - [配達の人に、インターホンは鳴らさないでくださいって伝えて。, {note_for_driver: {text: インターホンは鳴らさないでください}}]
    - [ドライバーさんに伝言で、裏口に回ってください、と。, {note_for_driver: {text: 裏口に回ってください}}]
    - [マルゲリータ、じゃなくてマリナーラをMで1枚。, {order_pizza: {pizza: マリナーラ, size: medium, qty: 1}}]
    - [ハワイアンのS、いやLを注文したいです。, {order_pizza: {pizza: ハワイアン, size: large}}]
    - [明太もちを2枚ください。あ、やっぱ3枚。, {order_pizza: {pizza: 明太もち, qty: 3}}]
    - [ビスマルクにオリーブ、間違えた、アンチョビを追加で注文して。, {order_pizza: {pizza: ビスマルク, toppings: [アンチョビ]}}]
    - [プルコギのMを配達で、あ、やっぱり持ち帰りにします。, {order_pizza: {pizza: プルコギ, size: medium, pickup: true}}]
    - [配達時間を17時、あ違う、17時45分に変更で。, {change_delivery_time: {new_time: '17:45'}}]
    - [注文番号P304の、ごめんなさいP340の状況を知りたいです。, {track_order: {order_id: 'P340'}}]
    - [カルボナーラの、えっと、ボロネーゼのアレルギー表示を見たいんですが。, {allergens: {item: ボロネーゼ}}]
    - [ディアボラをパン生地で、うーん、クリスピーで1枚お願い。, {order_pizza: {pizza: ディアボラ, crust: thin, qty: 1}}]
    - [ピザを2枚注文したいです。, ミートラバーで。, {order_pizza: {pizza: ミートラバー, qty: 2}}]
    - [カプリチョーザのLください。, あ、マッシュルームも乗せて。, {order_pizza: {pizza: カプリチョーザ, size: large, toppings: [マッシュルーム]}}]
    - [配達を18時半に変更して。, いや、19時のほうがいいな。, {change_delivery_time: {new_time: '19:00'}}]
    - [アレルギーの情報を知りたいんですが。, チキンナゲットです。, {allergens: {item: チキンナゲット}}]
    - [マルゲリータのLを1枚と、ペパロニのSを2枚。, {order_pizza: {pizza: マルゲリータ, size: large, qty: 1}}, {order_pizza: {pizza: ペパロニ, size: small, qty: 2}}]
    - [配達を21時に変えて、玄関前に置いてくださいって配達員さんに伝えてください。, {change_delivery_time: {new_time: '21:00'}}, {note_for_driver: {text: 玄関前に置いてください}}]
    - [今日のキャンペーンと、あとエビマヨのアレルギー情報を教えて。, {todays_deals: {}}, {allergens: {item: エビマヨ}}]
    - [シーフードのMを1枚、あ、今のなしで。]
    - [配達の時間は変えなくて大丈夫です。]
    - [この間のマルゲリータ、おいしかったです。]
    - [ピザはさっき届きました。]
    - [ピザってイタリアのどこが発祥なの？]
    - [みんな、ピザとお寿司どっちがいい？]
    - [冷めたピザはフライパンで温めるといいらしいよ。]
    - [アルバイトの面接を申し込みたいんですが。]
