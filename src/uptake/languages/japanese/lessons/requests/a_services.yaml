# Model-written and model-labelled.
- subject: car hire
  tools:
    search_cars:
      about: [Find rental cars that are available., 空いているレンタカーを検索します。]
      effect: read
      takes:
        branch: [string, Where to pick up, 出発店舗]
        start_date?: [date, First day, 貸出日]
        end_date?: [date, Last day, 返却日]
        car_class?: [{kei: 軽自動車, compact: コンパクト, minivan: ミニバン, truck: トラック}, Class of car, 車両クラス]
    reserve_car:
      about: [Reserve a car., レンタカーを予約します。]
      effect: write
      takes:
        model: [string, Car model, 車種]
        start_date: [date, First day, 貸出日]
        days?: [integer, Number of days, 利用日数]
        driver?: [string, Driver's name, 運転者の名前]
        insurance?: [boolean, Add the damage waiver, 免責補償を付けるか]
        child_seats?: [integer, Number of child seats, チャイルドシートの数]
    extend_rental:
      about: [Keep the car for longer., 利用時間を延長します。]
      effect: write
      takes:
        hours: [integer, Extra hours, 延長する時間数]
    one_way_fee:
      about: [Get the fee for returning the car elsewhere., 乗り捨て料金を調べます。]
      effect: read
      takes:
        pickup_loc: [string, Where it is picked up, 借りる場所]
        return_loc: [string, Where it is returned, 返す場所]
    cancel_rental:
      about: [Cancel a reservation., 予約を取り消します。]
      effect: write
      takes:
        res_id: [string, Reservation number, 予約番号]
  requests:
    - [那覇空港で7月3日から7月6日まで借りられる車ありますか。, {search_cars: {branch: 那覇空港, start_date: 2026-07-03, end_date: 2026-07-06}}]
    - [明日、高松で軽って空いてる？, {search_cars: {branch: 高松, start_date: 2026-05-21, car_class: kei}}]
    - [家族7人で乗るんで、ミニバンを函館で探してほしいんですけど, {search_cars: {branch: 函館, car_class: minivan}}]
    - [返すのは日曜、借りるのは金曜、場所は熊本駅で空車を見てください。, {search_cars: {branch: 熊本駅, start_date: 2026-05-22, end_date: 2026-05-24}}]
    - [引っ越しに使うトラックってあります？, {search_cars: {car_class: truck}}]
    - [ヤリスを土曜から2日間予約してください。, {reserve_car: {model: ヤリス, start_date: 2026-05-23, days: 2}}]
    - [運転するのは川口です。6月13日にプリウス、補償も付けて。, {reserve_car: {model: プリウス, start_date: 2026-06-13, driver: 川口, insurance: true}}]
    - [2歳と4歳の子がいるので、チャイルドシート2台付きでセレナを押さえたいです。, {reserve_car: {model: セレナ, child_seats: 2}}]
    - [保険はなしでいいや、あさってフィット取っといて, {reserve_car: {model: フィット, start_date: 2026-05-22, insurance: false}}]
    - [ハイエースを一週間お借りします、来週の月曜から。, {reserve_car: {model: ハイエース, start_date: 2026-05-25, days: 7}}]
    - [渋滞で6時の返却に間に合わないので、2時間延ばしてもらえますか。, {extend_rental: {hours: 2}}]
    - [もうちょっと長く借りたいんだけど, {extend_rental: {}}]
    - [札幌で借りて釧路で返すと追加でいくらですか？, {one_way_fee: {pickup_loc: 札幌, return_loc: 釧路}}]
    - [鹿児島に乗り捨てたときの料金は、福岡出発で。, {one_way_fee: {pickup_loc: 福岡, return_loc: 鹿児島}}]
    - [予約RC2207、取り消しで。, {cancel_rental: {res_id: 'RC2207'}}]
    - [台風で旅行が流れたのでキャンセルさせてください。, {cancel_rental: {}}]
    - [富山、いや金沢で明日空いてる車を調べて。, {search_cars: {branch: 金沢, start_date: 2026-05-21}}]
    - [松江で25日から27日まで空きあります？あ、返すのは28日です。, {search_cars: {branch: 松江, start_date: 2026-05-25, end_date: 2026-05-28}}]
    - [長崎で軽、やっぱり坂が多いからコンパクトカーを探して, {search_cars: {branch: 長崎, car_class: compact}}]
    - [ノート、じゃなくてアクアを日曜に予約。, {reserve_car: {model: アクア, start_date: 2026-05-24}}]
    - [カローラを明日から3日間、間違えた、4日間で予約お願いします。, {reserve_car: {model: カローラ, start_date: 2026-05-21, days: 4}}]
    - [タントを補償なしで予約して。うーん、やっぱり怖いから補償ありで。, {reserve_car: {model: タント, insurance: true}}]
    - [1時間、いや3時間延長で。, {extend_rental: {hours: 3}}]
    - [青森から盛岡、あ違う、仙台までの乗り捨て料金は？, {one_way_fee: {pickup_loc: 青森, return_loc: 仙台}}]
    - [予約番号8316をキャンセル。ごめんなさい、8361でした。, {cancel_rental: {res_id: '8361'}}]
    - [土曜に借りられる車を探しています。, 小田原で。, {search_cars: {branch: 小田原, start_date: 2026-05-23}}]
    - [シエンタを30日に予約して。, チャイルドシートも1つお願い。, {reserve_car: {model: シエンタ, start_date: 2026-05-30, child_seats: 1}}]
    - [延長をお願いします。, 5時間。, {extend_rental: {hours: 5}}]
    - [京都で借りて神戸で返すといくら？, 借りるの、大津にしたら？, {one_way_fee: {pickup_loc: 大津, return_loc: 神戸}}]
    - [W5590は取り消して、代わりにヴォクシーを金曜から予約してください。, {cancel_rental: {res_id: 'W5590'}}, {reserve_car: {model: ヴォクシー, start_date: 2026-05-22}}]
    - [広島の空車と、広島から山口に乗り捨てる場合の料金を教えて。, {search_cars: {branch: 広島}}, {one_way_fee: {pickup_loc: 広島, return_loc: 山口}}]
    - [今の車を4時間延長して、次の予約のN118はキャンセルで, {extend_rental: {hours: 4}}, {cancel_rental: {res_id: 'N118'}}]
    - [1時間延長して。あ、道すいてきたんで、やっぱり大丈夫です。]
    - [日曜のプリウス、予約はまだしないでください。]
    - [ガソリンは満タンにして返しました。]
    - [免許取ってから10年ペーパードライバーでして]
    - [ハイブリッドってどういう仕組みなんですか？]
    - [去年北海道を車で一周したんだよね。]
    - [ヨガのレッスンに申し込んで。]
    - [思ったより乗り心地がよかったです。]
- subject: estate agent
  tools:
    search_rentals:
      about: [Search homes to rent., 賃貸物件を検索します。]
      effect: read
      takes:
        station: [string, Nearest station or area, 最寄り駅]
        rent_min?: [integer, Lowest monthly rent, 家賃の下限]
        rent_max?: [integer, Highest monthly rent, 家賃の上限]
        layout?: [{studio: ワンルーム, 1ldk: 1LDK, 2ldk: 2LDK, 3ldk: 3LDK}, Floor plan, 間取り]
        walk_min?: [integer, Longest walk to the station in minutes, 駅からの徒歩分数]
        pets?: [boolean, Pets allowed, ペット可]
    listing_details:
      about: [Get the details of a listing., 物件の詳細を表示します。]
      effect: read
      takes:
        listing_id: [string, Listing number, 物件番号]
    book_viewing:
      about: [Arrange a viewing., 内見を予約します。]
      effect: write
      takes:
        building: [string, Building name, 物件名]
        date: [date, Day, 内見日]
        time?: [time, Time, 時刻]
        online?: [boolean, View by video call, オンライン内見かどうか]
    report_repair:
      about: [Ask for a repair in a rented home., 入居中の部屋の修理を依頼します。]
      effect: write
      takes:
        fixture: [string, What is broken, 故障した設備]
        unit?: [string, Room number, 部屋番号]
    give_notice:
      about: [Give notice to move out., 退去を申し出ます。]
      effect: write
      takes:
        move_out: [date, Moving-out day, 退去日]
  requests:
    - [中野で家賃9万円以内のワンルームを探しています。, {search_rentals: {station: 中野, rent_max: 90000, layout: studio}}]
    - [猫が2匹いるんですけど、一緒に住める部屋、武蔵小杉にあります？, {search_rentals: {station: 武蔵小杉, pets: true}}]
    - [12万から15万で2LDK、場所は西宮北口, {search_rentals: {station: 西宮北口, rent_min: 120000, rent_max: 150000, layout: 2ldk}}]
    - [職場が品川なので、大井町で駅から歩いて7分以内の物件を見たいです。, {search_rentals: {station: 大井町, walk_min: 7}}]
    - [ペット可じゃなくていいです。予算は6万5000円まで、北千住で。, {search_rentals: {station: 北千住, rent_max: 65000, pets: false}}]
    - [部屋探してるんですけど。, {search_rentals: {}}]
    - [物件番号H3082って敷金いくらですか。, {listing_details: {listing_id: 'H3082'}}]
    - [55190の詳しい情報ちょうだい, {listing_details: {listing_id: '55190'}}]
    - [サンハイツを土曜の11時に見に行きたいのですが。, {book_viewing: {building: サンハイツ, date: 2026-05-23, time: '11:00'}}]
    - [今は大阪に住んでるので、メゾン桜はビデオ通話で内見させてください、明日。, {book_viewing: {building: メゾン桜, date: 2026-05-21, online: true}}]
    - [内覧お願いできますか、グランコート青葉を、現地で。, {book_viewing: {building: グランコート青葉, online: false}}]
    - [203号室ですが、給湯器が壊れてお湯が出ません。, {report_repair: {fixture: 給湯器, unit: '203'}}]
    - [3日前から換気扇が回らないんだけど、直しに来てくれる？, {report_repair: {fixture: 換気扇}}]
    - [転勤が決まりまして、6月30日で部屋を出ます。, {give_notice: {move_out: 2026-06-30}}]
    - [解約の手続きをしたいです, {give_notice: {}}]
    - [7月20日に引き払いますので、よろしくお願いします。, {give_notice: {move_out: 2026-07-20}}]
    - [高円寺、いや阿佐ヶ谷で1LDKを探して。, {search_rentals: {station: 阿佐ヶ谷, layout: 1ldk}}]
    - [浦和で上限10万、うーん、11万まで出せます。, {search_rentals: {station: 浦和, rent_max: 110000}}]
    - [藤沢の2LDKを見せてください。あ、子供部屋がいるから3LDKで。, {search_rentals: {station: 藤沢, layout: 3ldk}}]
    - [徒歩10分、じゃなくて5分以内で、三軒茶屋, {search_rentals: {station: 三軒茶屋, walk_min: 5}}]
    - [A771、間違えました、A717の詳細を。, {listing_details: {listing_id: 'A717'}}]
    - [コーポ松田の内見を日曜の14時、やっぱり16時に。, {book_viewing: {building: コーポ松田, date: 2026-05-24, time: '16:00'}}]
    - [あさってリバーサイド南を見学したいです。違った、パークサイド南だ。, {book_viewing: {building: パークサイド南, date: 2026-05-22}}]
    - [エアコンの修理をお願いします。部屋は501、あ、502です。, {report_repair: {fixture: エアコン, unit: '502'}}]
    - [退去は8月15日、いえ、8月31日にします。, {give_notice: {move_out: 2026-08-31}}]
    - [8万円以下の部屋はありますか。, 松戸のあたりで。, {search_rentals: {station: 松戸, rent_max: 80000}}]
    - [自由が丘で1LDKを探して。, 犬を飼えるところね。, {search_rentals: {station: 自由が丘, layout: 1ldk, pets: true}}]
    - [ヴィラ緑町を内見したいです。, 来週の土曜の10時で。, {book_viewing: {building: ヴィラ緑町, date: 2026-05-30, time: '10:00'}}]
    - [インターホンが鳴らないんです。, 108号室です。, {report_repair: {fixture: インターホン, unit: '108'}}]
    - [荻窪と三鷹で物件を探してください。, {search_rentals: {station: 荻窪}}, {search_rentals: {station: 三鷹}}]
    - [9月30日で退去します。あと、網戸が破れてるので修理も。, {give_notice: {move_out: 2026-09-30}}, {report_repair: {fixture: 網戸}}]
    - [B4420の詳細を見せて、それからレジデンス港の内見を月曜に入れて, {listing_details: {listing_id: 'B4420'}}, {book_viewing: {building: レジデンス港, date: 2026-05-25}}]
    - [6月末で退去、と思ったんですが、やっぱり住み続けます。]
    - [蛇口の修理を、あ、締めたら止まりました。来なくて大丈夫です。]
    - [今の部屋にはもう8年住んでます。]
    - [都内の家賃って高すぎません？]
    - [礼金ってそもそも何のためにあるの？]
    - [昨日見た部屋、日当たりはよかったなあ]
    - [カフェラテを一つください。]
    - [いつかは庭付きの家が夢なんです。]
- subject: mobile phone carrier
  tools:
    data_usage:
      about: [Show how much data is left this month., 今月のデータ残量を確認します。]
      effect: read
      takes:
        msisdn?: [string, Phone number of the line, 回線の電話番号]
    buy_data:
      about: [Buy extra data., データ容量を追加購入します。]
      effect: write
      takes:
        gb: [number, Gigabytes, ギガ数]
    change_plan:
      about: [Switch to another plan., 料金プランを変更します。]
      effect: write
      takes:
        plan: [{light: ライト, standard: スタンダード, unlimited: 無制限}, New plan, 変更後のプラン]
        effective?: [date, Day it starts, 適用開始日]
    toggle_option:
      about: [Add or remove an optional service., オプションサービスを追加または解除します。]
      effect: write
      takes:
        option: [string, Service name, オプション名]
        enabled: [boolean, Whether it is wanted, 有効にするかどうか]
    roaming_rates:
      about: [Get roaming charges abroad., 海外ローミングの料金を調べます。]
      effect: read
      takes:
        country: [string, Country, 渡航先]
        days?: [integer, Length of stay in days, 滞在日数]
    suspend_line:
      about: [Suspend a line., 回線を一時停止します。]
      effect: write
      takes:
        msisdn: [string, Phone number of the line, 回線の電話番号]
  requests:
    - [ギガあとどんだけ残ってる？, {data_usage: {}}]
    - [息子の080-5512-9034の通信量を確認したいんですが。, {data_usage: {msisdn: '08055129034'}}]
    - [速度制限かかっちゃった、3ギガ足して, {buy_data: {gb: 3}}]
    - [月末まであと11日あるので、5GB追加でお願いします。, {buy_data: {gb: 5}}]
    - [データを買い足したいです。, {buy_data: {}}]
    - [使い放題のプランに変えたいんですけど。, {change_plan: {plan: unlimited}}]
    - [6月1日からライトにしてください。今はスタンダードです。, {change_plan: {plan: light, effective: 2026-06-01}}]
    - [プラン変更、標準のやつへ, {change_plan: {plan: standard}}]
    - [留守番電話を付けてもらえますか。, {toggle_option: {option: 留守番電話, enabled: true}}]
    - [端末保証、もういらないんで外して。, {toggle_option: {option: 端末保証, enabled: false}}]
    - [毎月1100円もったいないから解約したいの、かけ放題。, {toggle_option: {option: かけ放題, enabled: false}}]
    - [テザリングを使えるようにして, {toggle_option: {option: テザリング, enabled: true}}]
    - [台湾でスマホ使うといくらかかります？, {roaming_rates: {country: 台湾}}]
    - [8月に10日間イタリアへ行くんですが、向こうでの通信料は。, {roaming_rates: {country: イタリア, days: 10}}]
    - [携帯をなくしました。090の8876の1203を止めてください。, {suspend_line: {msisdn: '09088761203'}}]
    - [スマホ盗られたんで回線ストップして！, {suspend_line: {}}]
    - [1ギガ、いや2ギガ追加して。, {buy_data: {gb: 2}}]
    - [10ギガ買います。あ、そんなに使わないか、4ギガで。, {buy_data: {gb: 4}}]
    - [ライト、じゃなくて無制限プランに変更で。, {change_plan: {plan: unlimited}}]
    - [明日から、やっぱり7月1日からスタンダードにしてください, {change_plan: {plan: standard, effective: 2026-07-01}}]
    - [キャッチホン、違う、転送電話を申し込みたい。, {toggle_option: {option: 転送電話, enabled: true}}]
    - [フィルタリングをオフに、間違えた、オンにしてください。, {toggle_option: {option: フィルタリング, enabled: true}}]
    - [オーストリア、あ、オーストラリアのローミング料金教えて。, {roaming_rates: {country: オーストラリア}}]
    - [タイに4日、ごめんなさい6日いる場合の料金は？, {roaming_rates: {country: タイ, days: 6}}]
    - [070-1122-3344、じゃない、070-1122-3434の利用を中断してください。, {suspend_line: {msisdn: '07011223434'}}]
    - [回線を止めたいです。, 08097654321です。, {suspend_line: {msisdn: '08097654321'}}]
    - [ギガ追加して。, 0.5でいい。, {buy_data: {gb: 0.5}}]
    - [無制限に切り替えて。, 来月の1日からで。, {change_plan: {plan: unlimited, effective: 2026-06-01}}]
    - [ベトナムで使うといくら？, あ、ベトナムじゃなくてカンボジアでした。, {roaming_rates: {country: カンボジア}}]
    - [残りのデータ量を見て、あと1ギガ追加しといて。, {data_usage: {}}, {buy_data: {gb: 1}}]
    - [留守電は解除で、迷惑電話ブロックは追加でお願いします。, {toggle_option: {option: 留守電, enabled: false}}, {toggle_option: {option: 迷惑電話ブロック, enabled: true}}]
    - [プランをライトにして、それと韓国でのローミング代も教えて, {change_plan: {plan: light}}, {roaming_rates: {country: 韓国}}]
    - [2ギガ追加、あ、家のWi-Fiあるからやっぱいいや。]
    - [プランは無制限には変えないでください。]
    - [先月は動画の見すぎで30ギガも使った。]
    - [機種変更は先週お店でしてきました。]
    - [5Gって何の略ですか？]
    - [ガラケーの頃が懐かしいなあ]
    - [明日の会議室を押さえて。]
    - [もしもし、聞こえてますか。]
- subject: IT help desk
  tools:
    reset_password:
      about: [Reset a user's password., パスワードをリセットします。]
      effect: write
      takes:
        uid: [string, Employee ID, 社員番号]
        system?: [string, Which system, 対象のシステム]
    open_ticket:
      about: [Report a problem to IT., 不具合の問い合わせを起票します。]
      effect: write
      takes:
        summary: [string, What is wrong, 不具合の内容]
        priority?: [{low: 低, normal: 中, urgent: 緊急}, Priority, 優先度]
    ticket_status:
      about: [Check on a ticket., チケットの対応状況を確認します。]
      effect: read
      takes:
        ticket: [string, Ticket number, チケット番号]
    borrow_device:
      about: [Borrow equipment., 機器の貸し出しを申請します。]
      effect: write
      takes:
        device: [string, Equipment, 機器]
        qty?: [integer, How many, 台数]
        until?: [date, Return day, 返却予定日]
    grant_access:
      about: [Give a person access to a folder., 共有フォルダへのアクセス権を付与します。]
      effect: write
      takes:
        user: [string, Who gets access, 対象者]
        folder: [string, Folder name, フォルダ名]
        can_edit?: [boolean, Allow editing, 編集を許可するか]
    known_outages:
      about: [List current system outages., 発生中のシステム障害を一覧します。]
      effect: read
      takes: {}
  requests:
    - [パスワード忘れちゃいました。社員番号はE10482です。, {reset_password: {uid: 'E10482'}}]
    - [勤怠システムのパスワードを3回間違えたので、初期化をお願いします。, {reset_password: {system: 勤怠システム}}]
    - [20931、VPNのパスワード再設定して, {reset_password: {uid: '20931', system: VPN}}]
    - [プリンターが紙詰まりする、でチケット切っといて。, {open_ticket: {summary: プリンターが紙詰まりする}}]
    - [大至急です、パソコンが起動しないと起票してください。, {open_ticket: {summary: パソコンが起動しない, priority: urgent}}]
    - [急ぎじゃないんですけど、マウスの反応が悪いって問い合わせを上げてもらえますか。, {open_ticket: {summary: マウスの反応が悪い, priority: low}}]
    - [不具合の報告をしたいのですが, {open_ticket: {}}]
    - [INC4471ってその後どうなりました？, {ticket_status: {ticket: 'INC4471'}}]
    - [2日前に出した問い合わせ、進んでますか。, {ticket_status: {}}]
    - [プロジェクターを金曜まで貸してください。, {borrow_device: {device: プロジェクター, until: 2026-05-22}}]
    - [新人が6月1日に来るので、ノートパソコンを3台お借りしたいです。, {borrow_device: {device: ノートパソコン, qty: 3}}]
    - [ヘッドセット2つ借りれる？返すのは来週の水曜, {borrow_device: {device: ヘッドセット, qty: 2, until: 2026-05-27}}]
    - [小野さんが営業資料のフォルダを見られるようにして。編集は不可で。, {grant_access: {user: 小野, folder: 営業資料, can_edit: false}}]
    - [契約書フォルダに書き込みもできる権限を付けてください、田村さんに。, {grant_access: {user: 田村, folder: 契約書, can_edit: true}}]
    - [今なんか障害起きてます？, {known_outages: {}}]
    - [みんなつながらないって言ってるけど、どこか落ちてるの, {known_outages: {}}]
    - [社員番号30517、あ、30571のパスワードをリセットして。, {reset_password: {uid: '30571'}}]
    - [メールの、じゃなくて社内ポータルのパスワードを再発行してほしいです。, {reset_password: {system: 社内ポータル}}]
    - [画面がちらつくで起票して、優先度は中、いや緊急で。, {open_ticket: {summary: 画面がちらつく, priority: urgent}}]
    - [音が出ない、違うな、マイクが入らないという内容でチケットを作って。, {open_ticket: {summary: マイクが入らない}}]
    - [チケット882の状況は？すみません、828でした。, {ticket_status: {ticket: '828'}}]
    - [モニターを1台、やっぱり2台貸して, {borrow_device: {device: モニター, qty: 2}}]
    - [タブレットを25日まで借りたいです。あ、出張が延びたんだ、29日まで。, {borrow_device: {device: タブレット, until: 2026-05-29}}]
    - [竹内さん、間違えた、竹田さんに経理フォルダの権限をお願いします。, {grant_access: {user: 竹田, folder: 経理}}]
    - [金子さんに設計図フォルダを編集ありで、いえ、閲覧だけで開放して。, {grant_access: {user: 金子, folder: 設計図, can_edit: false}}]
    - [パスワードのリセットをお願いします。, K7730です。, {reset_password: {uid: 'K7730'}}]
    - [ネットがすぐ切れるって起票して。, 優先度は普通で。, {open_ticket: {summary: ネットがすぐ切れる, priority: normal}}]
    - [和田さんにアクセス権を付けて。, 採用のフォルダです。, {grant_access: {user: 和田, folder: 採用}}]
    - [ウェブカメラを明日まで借ります。, あ、借りるのスピーカーでした。, {borrow_device: {device: スピーカー, until: 2026-05-21}}]
    - [キーボードが効かないでチケットを上げて、あと代替機を1台貸してください。, {open_ticket: {summary: キーボードが効かない}}, {borrow_device: {device: 代替機, qty: 1}}]
    - [T301とT305の進捗を教えて。, {ticket_status: {ticket: 'T301'}}, {ticket_status: {ticket: 'T305'}}]
    - [障害情報を確認して、それから41266のパスワードも初期化して, {known_outages: {}}, {reset_password: {uid: '41266'}}]
    - [パスワードをリセットして、あ、思い出した。しなくていいです。]
    - [石田さんには人事フォルダの権限を付けないでください。]
    - [再起動したら直りました。]
    - [お借りしてたモニター、昨日返しておきましたよ。]
    - [クラウドって結局どこにあるんですか]
    - [機械はどうも苦手でねえ。]
    - [お弁当を5個注文して。]
    - [いつも対応が早くて助かります。]
