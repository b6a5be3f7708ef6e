# Model-written and model-labelled.
- subject: home broadband
  tools:
    coverage:
      about: [Check coverage., 提供エリアを確認します。]
      effect: read
      takes:
        address: [string, Address, 住所]
        dwelling?: [{house: 戸建て, flat: マンション}, Kind of home, 住居の種類]
    book_install:
      about: [Book installation., 開通工事を予約します。]
      effect: write
      takes:
        subscriber: [string, Account holder, 契約者名]
        work_date: [date, Day, 工事日]
        half_day?: [{morning: 午前, afternoon: 午後}, Half of the day, 時間帯]
    outages:
      about: [Check for outages., 通信障害を調べます。]
      effect: read
      takes:
        area: [string, Area, 地域]
    change_speed:
      about: [Change the speed., 回線速度を変更します。]
      effect: write
      takes:
        gbps: [integer, Gigabits, 速度（ギガ）]
        apply_from?: [date, From, 適用日]
    rename_network:
      about: [Rename the Wi-Fi., Wi-Fiの名前を変更します。]
      effect: write
      takes:
        ssid: [string, New name, 新しい名前]
    restart_router:
      about: [Restart the router., ルーターを再起動します。]
      effect: write
      takes: {}
    add_channel:
      about: [Add a TV channel., テレビのチャンネルを追加します。]
      effect: write
      takes:
        channel: [string, Channel, チャンネル名]
  requests:
    - [つくば市春日の戸建てなんですけど、光回線引けますか。, {coverage: {address: つくば市春日, dwelling: house}}]
    - [工事を来週の木曜の午後にお願いしたいです、契約者は須藤です, {book_install: {subscriber: 須藤, work_date: 2026-05-28, half_day: afternoon}}]
    - [今、江東区で障害出てますか。, {outages: {area: 江東区}}]
    - ['6月1日から10ギガに変えたいんですけど', {change_speed: {gbps: 10, apply_from: 2026-06-01}}]
    - [Wi-Fiの名前をひだまりにして。, {rename_network: {ssid: ひだまり}}]
    - [ルーターを再起動してもらえますか, {restart_router: {}}]
    - [えっと、時代劇チャンネルを追加したいんですが。, {add_channel: {channel: 時代劇チャンネル}}]
    - [工事の予約をしたいんですけど, {book_install: {}}]
    - [尼崎って通信障害起きてます？, {outages: {area: 尼崎}}]
    - [速度を5ギガ、いや2ギガに変更。, {change_speed: {gbps: 2}}]
    - [吉村です、工事は土曜、やっぱり日曜の午前で, {book_install: {subscriber: 吉村, work_date: 2026-05-24, half_day: morning}}]
    - [ゴルフチャンネル、じゃなくて釣りチャンネルを追加。, {add_channel: {channel: 釣りチャンネル}}]
    - [大津市、あ、草津市はエリア内ですか, {coverage: {address: 草津市}}]
    - [Wi-Fiの名前はこむぎ、いや、あずきに変えて。, {rename_network: {ssid: あずき}}]
    - [目黒区、違う、品川区の障害情報を, {outages: {area: 品川区}}]
    - ['6月5日に工事をお願いします。', 契約者は岩崎です。, {book_install: {subscriber: 岩崎, work_date: 2026-06-05}}]
    - [エリアを確認したい。, 岡崎市康生町のマンションです。, {coverage: {address: 岡崎市康生町, dwelling: flat}}]
    - [仙台の障害を調べて、ルーターも再起動して。, {outages: {area: 仙台}}, {restart_router: {}}]
    - ['10ギガに変えて、映画チャンネルも追加して。', {change_speed: {gbps: 10}}, {add_channel: {channel: 映画チャンネル}}]
    - [あ、つながりました。]
    - [再起動はもう自分でやりました。]
    - [前より速くなった気がする]
- subject: housekeeping and babysitting
  tools:
    book_cleaner:
      about: [Book a housekeeper., 家事代行を予約します。]
      effect: write
      takes:
        service_date: [date, Day, 利用日]
        hours: [number, Hours, 時間数]
        chores?: [strings, Jobs, 頼む家事]
    book_sitter:
      about: [Book a babysitter., シッターを予約します。]
      effect: write
      takes:
        child_name: [string, Child, 子どもの名前]
        begin: [time, From, 開始時刻]
        finish: [time, Until, 終了時刻]
        child_age?: [integer, Age, 年齢]
    deep_clean_quote:
      about: [Price a deep clean., 専門クリーニングを見積もります。]
      effect: read
      takes:
        target: [string, What to clean, 掃除する場所]
        units?: [integer, How many, 台数]
    request_staff:
      about: [Ask for a particular worker., スタッフを指名します。]
      effect: write
      takes:
        staff_name: [string, Worker, スタッフ名]
    rate_visit:
      about: [Rate a visit., サービスを評価します。]
      effect: write
      takes:
        stars: [integer, Stars, 星の数]
        comment?: [string, Comment, コメント]
    skip_visit:
      about: [Skip a regular visit., 定期訪問を休みます。]
      effect: write
      takes:
        service_date: [date, Day, 利用日]
  requests:
    - [金曜に3時間、洗濯と料理をお願いしたいんですけど。, {book_cleaner: {service_date: 2026-05-22, hours: 3, chores: [洗濯, 料理]}}]
    - ['4歳のひなたを17時から20時までシッターさんに見てほしいです', {book_sitter: {child_name: ひなた, begin: '17:00', finish: '20:00', child_age: 4}}]
    - [エアコン2台のクリーニングっていくらですか。, {deep_clean_quote: {target: エアコン, units: 2}}]
    - [次も三宅さんを指名したいんですが, {request_staff: {staff_name: 三宅}}]
    - [評価は星5つ、コメントはとても丁寧でしたで。, {rate_visit: {stars: 5, comment: とても丁寧でした}}]
    - [来週の水曜の定期はお休みにしてください, {skip_visit: {service_date: 2026-05-27}}]
    - [あのー、明日2時間半、家事代行頼めますか。, {book_cleaner: {service_date: 2026-05-21, hours: 2.5}}]
    - [浴室の掃除の見積もりがほしいんですけど, {deep_clean_quote: {target: 浴室}}]
    - [シッターをお願いしたいんですが。, {book_sitter: {}}]
    - [土曜に2時間、いや4時間、家事代行を。, {book_cleaner: {service_date: 2026-05-23, hours: 4}}]
    - [れんのシッターを9時から12時、あ、13時までで, {book_sitter: {child_name: れん, begin: '09:00', finish: '13:00'}}]
    - [換気扇、じゃなくて洗濯機のクリーニング代は。, {deep_clean_quote: {target: 洗濯機}}]
    - [指名は小田さん、違う、小田島さんで, {request_staff: {staff_name: 小田島}}]
    - [星3つ、やっぱり4つで評価して。, {rate_visit: {stars: 4}}]
    - [定期は25日、すみません26日を休みます, {skip_visit: {service_date: 2026-05-26}}]
    - [日曜に家事代行を。, '3時間で。', {book_cleaner: {service_date: 2026-05-24, hours: 3}}]
    - ['10時から15時までシッターを。', 子どもの名前はゆいです。, {book_sitter: {child_name: ゆい, begin: '10:00', finish: '15:00'}}]
    - [明日3時間予約して、スタッフは大森さんを指名で。, {book_cleaner: {service_date: 2026-05-21, hours: 3}}, {request_staff: {staff_name: 大森}}]
    - [キッチンとトイレの見積もりをください。, {deep_clean_quote: {target: キッチン}}, {deep_clean_quote: {target: トイレ}}]
    - [家がぴかぴかになりました。]
    - [今週は祖母が来てくれるんです。]
    - [明日2時間、あ、やっぱり自分でやります]
- subject: plumber and locksmith
  tools:
    call_plumber:
      about: [Send a plumber., 水道修理を手配します。]
      effect: write
      takes:
        problem: [string, Trouble, 症状]
        location: [string, Address, 住所]
        urgent?: [boolean, Urgent, 至急かどうか]
    call_locksmith:
      about: [Send a locksmith., 鍵開けを手配します。]
      effect: write
      takes:
        lock_type: [{door: 玄関, car: 車, safe: 金庫}, What is locked, 鍵の種類]
        location: [string, Address, 住所]
    copy_keys:
      about: [Order spare keys., 合鍵を注文します。]
      effect: write
      takes:
        key_no: [string, Key number, 鍵番号]
        spares: [integer, Copies, 本数]
    engineer_eta:
      about: [Say when help arrives., 作業員の到着時刻を確認します。]
      effect: read
      takes:
        job_no: [string, Job number, 受付番号]
    repair_price:
      about: [Give a price., 作業料金の目安を案内します。]
      effect: read
      takes:
        work: [string, Job, 作業内容]
        night?: [boolean, At night, 夜間かどうか]
    update_contact:
      about: [Change the contact., 連絡先を変更します。]
      effect: write
      takes:
        contact: [string, Who to ring, 連絡する相手]
        mobile: [string, Mobile number, 携帯番号]
  requests:
    - [水漏れなんですけど、杉並区和田まで至急来てください。, {call_plumber: {problem: 水漏れ, location: 杉並区和田, urgent: true}}]
    - [玄関の鍵が開かなくて、場所は川口市本町です, {call_locksmith: {lock_type: door, location: 川口市本町}}]
    - [鍵番号MX4410の合鍵を2本作りたいんですが。, {copy_keys: {key_no: 'MX4410', spares: 2}}]
    - [受付番号7265ですけど、あとどれくらいで着きますか, {engineer_eta: {job_no: '7265'}}]
    - [蛇口の交換っていくらですか。, {repair_price: {work: 蛇口の交換}}]
    - [連絡先を妻の09066661111に変えてください, {update_contact: {contact: 妻, mobile: '09066661111'}}]
    - [えっと、トイレの詰まりを直してほしいんですけど。, {call_plumber: {problem: トイレの詰まり}}]
    - [夜間のシリンダー交換の料金は, {repair_price: {work: シリンダー交換, night: true}}]
    - [合鍵を作りたいんですけど。, {copy_keys: {}}]
    - [GA208の合鍵を1本、いや3本。, {copy_keys: {key_no: 'GA208', spares: 3}}]
    - [車の鍵開けを、場所は緑区、あ、南区です, {call_locksmith: {lock_type: car, location: 南区}}]
    - ['3390、じゃなくて3930の到着時間は。', {engineer_eta: {job_no: '3930'}}]
    - [パッキン交換、いや配管洗浄の料金教えて, {repair_price: {work: 配管洗浄}}]
    - [連絡は上田まで、08040405050、違う08040406060に変更で。, {update_contact: {contact: 上田, mobile: '08040406060'}}]
    - [水が出ないので修理を、住所は東町、ごめんなさい西町です, {call_plumber: {problem: 水が出ない, location: 西町}}]
    - [金庫を開けてほしい。, 豊島区長崎です。, {call_locksmith: {lock_type: safe, location: 豊島区長崎}}]
    - [排水のつまりで来てほしい。, 明石市大久保です、急ぎではないです。, {call_plumber: {problem: 排水のつまり, location: 明石市大久保, urgent: false}}]
    - [受付118の到着時間と、便座交換の料金を教えて。, {engineer_eta: {job_no: '118'}}, {repair_price: {work: 便座交換}}]
    - [KA1を2本、KB7を1本、合鍵お願いします。, {copy_keys: {key_no: 'KA1', spares: 2}}, {copy_keys: {key_no: 'KB7', spares: 1}}]
    - [水、止まりました。]
    - [鍵はポケットに入ってました。]
    - [この家も築30年ですからね]
- subject: self storage
  tools:
    find_units:
      about: [Find free units., 空き区画を探します。]
      effect: read
      takes:
        neighbourhood: [string, Area, 地域]
        tatami?: [number, Size in mats, 広さ（畳）]
        max_monthly?: [integer, Highest monthly fee, 月額の上限]
        indoor?: [boolean, Indoors, 屋内かどうか]
    book_viewing:
      about: [Book a viewing., 見学を予約します。]
      effect: write
      takes:
        site: [string, Site, 店舗]
        date: [date, Day, 日付]
        time?: [time, Time, 時刻]
    retrieve_box:
      about: [Have a stored item delivered., 預けた品を取り寄せます。]
      effect: write
      takes:
        label: [string, What is stored, 品名]
        deliver_by?: [date, Needed by, 届けてほしい日]
    end_contract:
      about: [Give notice., 解約を申し込みます。]
      effect: write
      takes:
        unit_id: [string, Unit, 区画番号]
        end_on?: [date, Last day, 解約日]
    authorise_person:
      about: [Let someone else in., 入室できる人を追加します。]
      effect: write
      takes:
        person: [string, Name, 氏名]
        relation?: [string, Relation, 続柄]
    this_months_fee:
      about: [Tell the fee due., 今月の請求額を確認します。]
      effect: read
      takes: {}
  requests:
    - [高円寺で2畳くらい、月1万円以内の空きありますか。, {find_units: {neighbourhood: 高円寺, tatami: 2, max_monthly: 10000}}]
    - [土曜の15時に用賀店を見学したいんですけど, {book_viewing: {site: 用賀店, date: 2026-05-23, time: '15:00'}}]
    - [預けてる扇風機を金曜までに届けてください。, {retrieve_box: {label: 扇風機, deliver_by: 2026-05-22}}]
    - [区画B14を6月30日で解約したいです, {end_contract: {unit_id: 'B14', end_on: 2026-06-30}}]
    - [弟の佐々木隆も入れるようにしてほしいんですが。, {authorise_person: {person: 佐々木隆, relation: 弟}}]
    - [今月の請求っていくらですか, {this_months_fee: {}}]
    - [あの、屋内のトランクルームを亀戸で探してて。, {find_units: {neighbourhood: 亀戸, indoor: true}}]
    - [夏服を取り寄せたいんですけど, {retrieve_box: {label: 夏服}}]
    - [解約したいんですが。, {end_contract: {}}]
    - [赤羽で1畳、いや1.5畳の空きを。, {find_units: {neighbourhood: 赤羽, tatami: 1.5}}]
    - [見学は調布店で明日、やっぱり日曜に, {book_viewing: {site: 調布店, date: 2026-05-24}}]
    - [スキー板、じゃなくてスーツケースを送って。, {retrieve_box: {label: スーツケース}}]
    - [C21、あ、C12を解約で, {end_contract: {unit_id: 'C12'}}]
    - [入室者に中村愛、違う、中村舞を追加して。, {authorise_person: {person: 中村舞}}]
    - [西宮で月8000円、いや6000円以下の区画ある？, {find_units: {neighbourhood: 西宮, max_monthly: 6000}}]
    - [金曜に見学したい。, 蒲田店です。, {book_viewing: {site: 蒲田店, date: 2026-05-22}}]
    - [A9を解約します。, '7月31日付けで。', {end_contract: {unit_id: 'A9', end_on: 2026-07-31}}]
    - [アルバムとひな人形を取り寄せて。, {retrieve_box: {label: アルバム}}, {retrieve_box: {label: ひな人形}}]
    - [今月の請求額を教えて、あとD3は解約で。, {this_months_fee: {}}, {end_contract: {unit_id: 'D3'}}]
    - [物が多くて困ってるんです。]
    - [解約はしないで続けます。]
    - [見学は先週行きました]
- subject: municipal sports centre
  tools:
    reserve_court:
      about: [Reserve a court., コートを予約します。]
      effect: write
      takes:
        sport: [{tennis: テニス, badminton: バドミントン, futsal: フットサル}, Sport, 種目]
        use_date: [date, Day, 利用日]
        start_time?: [time, From, 開始時刻]
        end_time?: [time, Until, 終了時刻]
    pool_crowding:
      about: [Say how busy the pool is., プールの混雑を調べます。]
      effect: read
      takes:
        facility?: [string, Centre, 施設名]
    join_class:
      about: [Join a class., 教室に申し込みます。]
      effect: write
      takes:
        course: [string, Class, 教室名]
        participant: [string, Name, 参加者名]
    register_team:
      about: [Register a team., 団体を登録します。]
      effect: write
      takes:
        team: [string, Team name, 団体名]
        captain?: [string, Representative, 代表者]
        members?: [integer, Members, 人数]
    lottery_result:
      about: [Tell a draw's result., 抽選結果を確認します。]
      effect: read
      takes:
        entry_no: [string, Entry number, 申込番号]
    borrow_kit:
      about: [Borrow equipment., 用具を借ります。]
      effect: write
      takes:
        equipment: [string, Equipment, 用具]
        amount?: [integer, How many, 数]
  requests:
    - [日曜の9時から11時までテニスコート取りたいんですけど。, {reserve_court: {sport: tennis, use_date: 2026-05-24, start_time: '09:00', end_time: '11:00'}}]
    - [中央体育館のプール、今混んでますか, {pool_crowding: {facility: 中央体育館}}]
    - [太極拳に申し込みたいです、名前は福島です。, {join_class: {course: 太極拳, participant: 福島}}]
    - [団体登録お願いします、名前は青空クラブ、代表は飯田、12人です, {register_team: {team: 青空クラブ, captain: 飯田, members: 12}}]
    - [申込番号40917の抽選、当たってますか。, {lottery_result: {entry_no: '40917'}}]
    - [ラケットを4本貸してください, {borrow_kit: {equipment: ラケット, amount: 4}}]
    - [えーと、明日の19時からフットサルできますか。, {reserve_court: {sport: futsal, use_date: 2026-05-21, start_time: '19:00'}}]
    - [プールって混んでます？, {pool_crowding: {}}]
    - [コートの予約をしたいんですが, {reserve_court: {}}]
    - [土曜にテニス、いやバドミントンで予約を。, {reserve_court: {sport: badminton, use_date: 2026-05-23}}]
    - [ヨガ、じゃなくて水泳教室に申し込みます、野田です, {join_class: {course: 水泳教室, participant: 野田}}]
    - [ビブスを10枚、あ、14枚借りたい。, {borrow_kit: {equipment: ビブス, amount: 14}}]
    - ['2286、違う2268の抽選結果は', {lottery_result: {entry_no: '2268'}}]
    - [ひまわり会で団体登録、8人、やっぱり9人で。, {register_team: {team: ひまわり会, members: 9}}]
    - [金曜のテニス、18時から20時、すみません21時までで, {reserve_court: {sport: tennis, use_date: 2026-05-22, start_time: '18:00', end_time: '21:00'}}]
    - [バドミントンのコートを予約したい。, 来週の火曜です。, {reserve_court: {sport: badminton, use_date: 2026-05-26}}]
    - [親子体操に申し込みたい。, 名前は松岡です。, {join_class: {course: 親子体操, participant: 松岡}}]
    - [土曜にフットサルを予約して、ボールも2個貸して。, {reserve_court: {sport: futsal, use_date: 2026-05-23}}, {borrow_kit: {equipment: ボール, amount: 2}}]
    - [番号515の抽選結果とプールの混み具合を教えて。, {lottery_result: {entry_no: '515'}}, {pool_crowding: {}}]
    - [昨日の試合、3対1で勝ちました。]
    - [ラケットは自分のを持っていきます。]
    - [筋肉痛がひどくて]
- subject: theme park
  tools:
    buy_passes:
      about: [Buy entry passes., 入園券を購入します。]
      effect: write
      takes:
        visit_day: [date, Day, 入園日]
        adult_count: [integer, Adults, 大人の枚数]
        child_count?: [integer, Children, 子どもの枚数]
        senior_count?: [integer, Seniors, シニアの枚数]
    queue_time:
      about: [Tell a ride's wait., アトラクションの待ち時間を調べます。]
      effect: read
      takes:
        attraction: [string, Ride, アトラクション名]
    priority_entry:
      about: [Book priority entry., 優先入場を予約します。]
      effect: write
      takes:
        attraction: [string, Ride, アトラクション名]
        slot: [time, Time, 時刻]
        riders?: [integer, People, 人数]
    show_times:
      about: [Tell show times., ショーの時間を案内します。]
      effect: read
      takes:
        show: [string, Show, ショーの名前]
    rides_for_height:
      about: [List rides for a height., 身長で乗れる乗り物を調べます。]
      effect: read
      takes:
        height: [integer, Height in cm, 身長]
    page_visitor:
      about: [Make an announcement., 園内放送で呼び出します。]
      effect: write
      takes:
        who: [string, Who to call, 呼び出す人]
        meet_at?: [string, Where to come, 来てほしい場所]
  requests:
    - [土曜の入園券、大人2枚と子ども2枚ほしいんですけど。, {buy_passes: {visit_day: 2026-05-23, adult_count: 2, child_count: 2}}]
    - [観覧車って今何分待ちですか, {queue_time: {attraction: 観覧車}}]
    - [急流すべりの優先入場を14時に3人でお願いします。, {priority_entry: {attraction: 急流すべり, slot: '14:00', riders: 3}}]
    - [イルカショーは何時からですか, {show_times: {show: イルカショー}}]
    - [身長105センチで乗れるものってありますか。, {rides_for_height: {height: 105}}]
    - [山下はるとくんを正面ゲートに呼び出してもらえますか, {page_visitor: {who: 山下はると, meet_at: 正面ゲート}}]
    - [えっと、明日、大人1枚とシニア2枚。, {buy_passes: {visit_day: 2026-05-21, adult_count: 1, senior_count: 2}}]
    - [お化け屋敷、並んでます？, {queue_time: {attraction: お化け屋敷}}]
    - [チケットを買いたいんですけど, {buy_passes: {}}]
    - [日曜に大人3枚、いや4枚ください。, {buy_passes: {visit_day: 2026-05-24, adult_count: 4}}]
    - [ゴーカート、じゃなくてメリーゴーランドの待ち時間, {queue_time: {attraction: メリーゴーランド}}]
    - [バイキングの優先入場を11時、やっぱり12時半で。, {priority_entry: {attraction: バイキング, slot: '12:30'}}]
    - [身長110、あ、118センチで乗れるのは, {rides_for_height: {height: 118}}]
    - [パレード、いや花火の時間教えて。, {show_times: {show: 花火}}]
    - [西田さんを案内所、違う、噴水前に呼び出して, {page_visitor: {who: 西田, meet_at: 噴水前}}]
    - [大人2枚ください。, '6月6日のです。', {buy_passes: {visit_day: 2026-06-06, adult_count: 2}}]
    - [空中ブランコの優先入場を取りたい。, '16時で。', {priority_entry: {attraction: 空中ブランコ, slot: '16:00'}}]
    - [迷路の待ち時間とヒーローショーの時間を教えて。, {queue_time: {attraction: 迷路}}, {show_times: {show: ヒーローショー}}]
    - [観覧車とコーヒーカップ、それぞれ何分待ち？, {queue_time: {attraction: 観覧車}}, {queue_time: {attraction: コーヒーカップ}}]
    - [子どもが大喜びでした。]
    - [あ、見つかったので放送はいいです。]
    - [絶叫系は苦手なんです]
- subject: fishing boats
  tools:
    book_boat:
      about: [Book places on a boat., 釣り船を予約します。]
      effect: write
      takes:
        target_fish: [string, Fish, 狙う魚]
        sail_date: [date, Day, 出船日]
        anglers: [integer, People, 人数]
        rod_hire?: [boolean, With hired rods, 貸し竿の有無]
    catch_report:
      about: [Tell recent catches., 最近の釣果を案内します。]
      effect: read
      takes:
        species?: [string, Fish, 魚種]
    tide_table:
      about: [Tell the tides., 潮見表を調べます。]
      effect: read
      takes:
        harbour: [string, Harbour, 港]
        date?: [date, Day, 日付]
    will_sail:
      about: [Say whether boats sail., 出船できるかを確認します。]
      effect: read
      takes:
        sail_date: [date, Day, 出船日]
    charter:
      about: [Charter a whole boat., 船を貸し切ります。]
      effect: write
      takes:
        organiser: [string, Organiser, 幹事名]
        departs: [time, Leaving, 出港時刻]
        returns?: [time, Back, 帰港時刻]
    ship_catch:
      about: [Send the catch home., 釣った魚を発送します。]
      effect: write
      takes:
        consignee: [string, Recipient, 届け先の名前]
        cooling?: [{chilled: 冷蔵, frozen: 冷凍}, Cooling, 温度帯]
  requests:
    - [土曜にアジの船を3人で予約したいんですけど、貸し竿ありで。, {book_boat: {target_fish: アジ, sail_date: 2026-05-23, anglers: 3, rod_hire: true}}]
    - [最近マダイは釣れてますか, {catch_report: {species: マダイ}}]
    - [明日の三崎港の潮を教えてください。, {tide_table: {harbour: 三崎港, date: 2026-05-21}}]
    - [日曜って船出ますかね, {will_sail: {sail_date: 2026-05-24}}]
    - [貸し切りで朝6時から13時まで、幹事は大石です。, {charter: {organiser: 大石, departs: '06:00', returns: '13:00'}}]
    - [釣った魚を冷凍で篠原さんに送ってほしいんですが, {ship_catch: {consignee: 篠原, cooling: frozen}}]
    - [あのー、タチウオを金曜に1人、竿はいりません。, {book_boat: {target_fish: タチウオ, sail_date: 2026-05-22, anglers: 1, rod_hire: false}}]
    - [最近の釣果どうですか, {catch_report: {}}]
    - [釣り船を予約したいんですが。, {book_boat: {}}]
    - [イカ、じゃなくてタコで明日2人予約。, {book_boat: {target_fish: タコ, sail_date: 2026-05-21, anglers: 2}}]
    - [キスの船、日曜に4人、いや6人で, {book_boat: {target_fish: キス, sail_date: 2026-05-24, anglers: 6}}]
    - [勝浦港、あ、大原港の潮見表を。, {tide_table: {harbour: 大原港}}]
    - [明日、違う、あさっては出船しますか, {will_sail: {sail_date: 2026-05-22}}]
    - [幹事は土屋で貸し切り、7時、やっぱり8時出港で。, {charter: {organiser: 土屋, departs: '08:00'}}]
    - [魚は根本さんに冷凍、いや冷蔵で送って, {ship_catch: {consignee: 根本, cooling: chilled}}]
    - [ヒラメの船を6月7日に。, '2人です。', {book_boat: {target_fish: ヒラメ, sail_date: 2026-06-07, anglers: 2}}]
    - [朝5時出港で貸し切りたい。, 幹事は白石です。, {charter: {organiser: 白石, departs: '05:00'}}]
    - [イサキの釣果と、土曜に船が出るか教えて。, {catch_report: {species: イサキ}}, {will_sail: {sail_date: 2026-05-23}}]
    - [小田原港と真鶴港の潮を調べて。, {tide_table: {harbour: 小田原港}}, {tide_table: {harbour: 真鶴港}}]
    - [この前は20匹も釣れましたよ。]
    - [魚は自分で持って帰ります。]
    - [朝が早いのがつらいね]
- subject: banquet and wedding hall
  tools:
    hall_availability:
      about: [Check for a free hall., 会場の空きを調べます。]
      effect: read
      takes:
        event_date: [date, Day, 開催日]
        guests: [integer, Guests, 人数]
        style?: [{seated: 着席, buffet: 立食}, Style, 形式]
    pencil_in:
      about: [Hold a hall., 会場を仮予約します。]
      effect: write
      takes:
        hall: [string, Hall, 会場名]
        host: [string, Host, 主催者名]
        event_date?: [date, Day, 開催日]
    quote_party:
      about: [Price a party., 宴会の費用を見積もります。]
      effect: read
      takes:
        guests: [integer, Guests, 人数]
        per_head?: [integer, Budget a head, '1人あたりの予算']
        free_drinks?: [boolean, With unlimited drinks, 飲み放題の有無]
    set_signboard:
      about: [Set the signboard., 案内看板の文字を指定します。]
      effect: write
      takes:
        caption: [string, Words on the sign, 看板の文字]
    special_meal:
      about: [Order a special meal., 特別食を手配します。]
      effect: write
      takes:
        guest_name: [string, Guest, ゲスト名]
        avoid: [strings, Foods to leave out, 除く食材]
    book_tasting:
      about: [Book a tasting., 試食会を予約します。]
      effect: write
      takes:
        tasting_date: [date, Day, 日付]
        seats?: [integer, People, 人数]
  requests:
    - ['7月11日に80人、立食で空いてる会場ありますか。', {hall_availability: {event_date: 2026-07-11, guests: 80, style: buffet}}]
    - [鳳凰の間を9月5日で仮予約したいんですけど、主催は石橋です, {pencil_in: {hall: 鳳凰の間, host: 石橋, event_date: 2026-09-05}}]
    - ['40人で1人7000円、飲み放題付きだといくらになりますか。', {quote_party: {guests: 40, per_head: 7000, free_drinks: true}}]
    - [看板は北高校同窓会でお願いします, {set_signboard: {caption: 北高校同窓会}}]
    - [ゲストの松下さん、えびとかにを抜いた料理にしてください。, {special_meal: {guest_name: 松下, avoid: [えび, かに]}}]
    - [日曜の試食会に2人で行きたいんですが, {book_tasting: {tasting_date: 2026-05-24, seats: 2}}]
    - [えっと、25人の見積もりがほしいんですけど。, {quote_party: {guests: 25}}]
    - [会場の空きを知りたいんですが, {hall_availability: {}}]
    - [試食会を予約したいです。, {book_tasting: {}}]
    - ['6月20日に50人、いや60人で空きは。', {hall_availability: {event_date: 2026-06-20, guests: 60}}]
    - [桜の間、じゃなくて藤の間を仮予約、主催は栗原で, {pencil_in: {hall: 藤の間, host: 栗原}}]
    - ['30人で飲み放題あり、やっぱりなしで見積もって。', {quote_party: {guests: 30, free_drinks: false}}]
    - [看板は歓迎会、あ、歓送迎会にして, {set_signboard: {caption: 歓送迎会}}]
    - [卵抜きの料理を奥田さん、失礼、奥村さんに。, {special_meal: {guest_name: 奥村, avoid: [卵]}}]
    - [試食会は土曜、違う、来週の土曜に4人で, {book_tasting: {tasting_date: 2026-05-30, seats: 4}}]
    - ['10月10日の空きを見て。', '100人で着席です。', {hall_availability: {event_date: 2026-10-10, guests: 100, style: seated}}]
    - [孔雀の間を押さえたい。, 主催は日東物産です。, {pencil_in: {hall: 孔雀の間, host: 日東物産}}]
    - ['8月8日に70人の空きと、その70人の見積もりを。', {hall_availability: {event_date: 2026-08-08, guests: 70}}, {quote_party: {guests: 70}}]
    - [岸さんは小麦抜き、東さんはそば抜きの料理で。, {special_meal: {guest_name: 岸, avoid: [小麦]}}, {special_meal: {guest_name: 東, avoid: [そば]}}]
    - [いい式になりました。]
    - [スピーチを頼まれて緊張してます。]
    - [看板は出さなくていいです]
- subject: language school
  tools:
    book_trial:
      about: [Book a trial lesson., 体験レッスンを予約します。]
      effect: write
      takes:
        language: [string, Language, 言語]
        school?: [string, School, 校舎]
        date?: [date, Day, 日付]
        time?: [time, Time, 時刻]
    find_teacher:
      about: [Find a teacher., 講師を探します。]
      effect: read
      takes:
        language: [string, Language, 言語]
        level?: [{beginner: 初級, intermediate: 中級, advanced: 上級}, Level, レベル]
        native?: [boolean, Native speaker, ネイティブかどうか]
    report_absence:
      about: [Report an absence., 欠席を連絡します。]
      effect: write
      takes:
        pupil: [string, Student, 受講生名]
        absent_on: [date, Day, 欠席日]
        why?: [string, Reason, 理由]
    make_up_lesson:
      about: [Move a lesson., レッスンを振り替えます。]
      effect: write
      takes:
        from: [date, Original day, 元の日]
        to: [date, New day, 振替先の日]
    order_textbook:
      about: [Order a textbook., 教材を注文します。]
      effect: write
      takes:
        book: [string, Textbook, 教材名]
        volume?: [integer, Volume, 巻]
    credits:
      about: [Tell the lessons left., 残りのレッスン数を確認します。]
      effect: read
      takes: {}
  requests:
    - [韓国語の体験を渋谷校で土曜の13時に受けたいんですけど。, {book_trial: {language: 韓国語, school: 渋谷校, date: 2026-05-23, time: '13:00'}}]
    - [スペイン語の初級でネイティブの先生いますか, {find_teacher: {language: スペイン語, level: beginner, native: true}}]
    - [成田ですけど、明日は出張でお休みします。, {report_absence: {pupil: 成田, absent_on: 2026-05-21, why: 出張}}]
    - ['22日のレッスンを27日に振り替えたいんですが', {make_up_lesson: {from: 2026-05-22, to: 2026-05-27}}]
    - [やさしい文法の2巻を注文したいです。, {order_textbook: {book: やさしい文法, volume: 2}}]
    - [レッスンってあと何回残ってますか, {credits: {}}]
    - [あの、ドイツ語の体験レッスンお願いしたいんですけど。, {book_trial: {language: ドイツ語}}]
    - [振替をしたいんですが, {make_up_lesson: {}}]
    - [上級の英語の先生を探してます。, {find_teacher: {language: 英語, level: advanced}}]
    - [中国語、じゃなくてタイ語の体験を日曜に。, {book_trial: {language: タイ語, date: 2026-05-24}}]
    - [荒井です、金曜、あ、土曜を欠席します, {report_absence: {pupil: 荒井, absent_on: 2026-05-23}}]
    - [明日の分を25日、いや26日に振り替えて。, {make_up_lesson: {from: 2026-05-21, to: 2026-05-26}}]
    - [旅の会話の1巻、やっぱり3巻をください, {order_textbook: {book: 旅の会話, volume: 3}}]
    - [フランス語の中級、違う、初級の講師は。, {find_teacher: {language: フランス語, level: beginner}}]
    - [英語の体験を梅田校、すみません京橋校で, {book_trial: {language: 英語, school: 京橋校}}]
    - [今日は風邪で休みます。, 名前は西川です。, {report_absence: {pupil: 西川, absent_on: 2026-05-20, why: 風邪}}]
    - ['6月2日のレッスンを振り替えたい。', '6月4日に。', {make_up_lesson: {from: 2026-06-02, to: 2026-06-04}}]
    - [残りの回数を教えて、あと発音ドリルを注文して。, {credits: {}}, {order_textbook: {book: 発音ドリル}}]
    - [イタリア語の先生を探して、体験も予約して。, {find_teacher: {language: イタリア語}}, {book_trial: {language: イタリア語}}]
    - [単語がなかなか覚えられなくて。]
    - [教材はもう持っています。]
    - [先月、検定に受かりました]
- subject: home security
  tools:
    arm_system:
      about: [Arm the alarm., 警備を開始します。]
      effect: write
      takes:
        mode: [{away: 外出, home: 在宅, night: 就寝}, Mode, モード]
        delay_seconds?: [integer, Seconds before it starts, 開始までの秒数]
    request_patrol:
      about: [Ask for patrols., 巡回を依頼します。]
      effect: write
      takes:
        leave_date: [date, First day away, 不在の開始日]
        back_date: [date, Last day away, 不在の終了日]
        rounds_per_day?: [integer, Rounds a day, '1日の回数']
    camera_clips:
      about: [Find recordings., 録画を探します。]
      effect: read
      takes:
        camera: [string, Camera, カメラの場所]
        after?: [time, From, 開始時刻]
        before?: [time, Until, 終了時刻]
    expect_visitor:
      about: [Register a visitor., 来訪者を登録します。]
      effect: write
      takes:
        visitor: [string, Visitor, 来訪者名]
        arrives?: [time, Arrival, 来訪時刻]
    emergency_contact:
      about: [Set the emergency contact., 緊急連絡先を登録します。]
      effect: write
      takes:
        contact_name: [string, Name, 氏名]
        phone_number: [string, Phone, 電話番号]
    sensor_battery:
      about: [Check a sensor's battery., センサーの電池残量を確認します。]
      effect: read
      takes:
        room: [string, Room, 部屋]
  requests:
    - [外出モードで60秒後に警備を開始して。, {arm_system: {mode: away, delay_seconds: 60}}]
    - [土曜から来週の火曜まで留守なので、1日2回巡回してほしいんですけど, {request_patrol: {leave_date: 2026-05-23, back_date: 2026-05-26, rounds_per_day: 2}}]
    - [玄関のカメラ、14時から16時の録画を見たいです。, {camera_clips: {camera: 玄関, after: '14:00', before: '16:00'}}]
    - ['15時に宮田さんが来るので登録しておいて', {expect_visitor: {visitor: 宮田, arrives: '15:00'}}]
    - [緊急連絡先を高野明美、090の7777の2020でお願いします。, {emergency_contact: {contact_name: 高野明美, phone_number: '09077772020'}}]
    - [寝室のセンサー、電池まだありますか, {sensor_battery: {room: 寝室}}]
    - [えー、就寝モードにして。, {arm_system: {mode: night}}]
    - [駐車場の録画を見せてほしいんですけど, {camera_clips: {camera: 駐車場}}]
    - [巡回を頼みたいんですが。, {request_patrol: {}}]
    - [在宅、いや外出モードで警備かけて。, {arm_system: {mode: away}}]
    - ['6月1日から6月4日、あ、6月6日まで巡回を', {request_patrol: {leave_date: 2026-06-01, back_date: 2026-06-06}}]
    - [庭、じゃなくて勝手口の録画を22時以降で。, {camera_clips: {camera: 勝手口, after: '22:00'}}]
    - [来客は金子さん、10時、やっぱり11時で登録, {expect_visitor: {visitor: 金子, arrives: '11:00'}}]
    - [台所、違う、洗面所のセンサーの電池は。, {sensor_battery: {room: 洗面所}}]
    - [緊急連絡先は大山で、08031314242、間違えた08031314343です, {emergency_contact: {contact_name: 大山, phone_number: '08031314343'}}]
    - [緊急連絡先を長男にしたい。, 番号は07012349876です。, {emergency_contact: {contact_name: 長男, phone_number: '07012349876'}}]
    - [来訪者を登録して。, 植木屋さん、9時です。, {expect_visitor: {visitor: 植木屋, arrives: '09:00'}}]
    - [リビングの電池を確認して、外出モードにして。, {sensor_battery: {room: リビング}}, {arm_system: {mode: away}}]
    - [ベランダと門の録画を見せて。, {camera_clips: {camera: ベランダ}}, {camera_clips: {camera: 門}}]
    - [さっきの音は猫でした。]
    - [最近この辺も物騒でね。]
    - [警備かけて、あ、待って、やっぱりいい]
- subject: newspaper and radio listeners' line
  tools:
    subscribe:
      about: [Start a subscription., 新聞の購読を申し込みます。]
      effect: write
      takes:
        reader: [string, Subscriber, 購読者名]
        edition: [{morning: 朝刊のみ, both: 朝夕刊, digital: 電子版}, Edition, 購読の種類]
        starting?: [date, First day, 開始日]
    missed_paper:
      about: [Report a missing paper., 新聞の不着を連絡します。]
      effect: write
      takes:
        household: [string, Household, お名前]
        district?: [string, District, 町名]
    back_issue:
      about: [Order a back issue., バックナンバーを注文します。]
      effect: write
      takes:
        issue_date: [date, Day of issue, 発行日]
        num_copies?: [integer, Copies, 部数]
    request_song:
      about: [Request a song., 曲をリクエストします。]
      effect: write
      takes:
        song: [string, Song, 曲名]
        artist?: [string, Artist, 歌手]
        nickname?: [string, Listener's nickname, ラジオネーム]
    programme_time:
      about: [Say when a programme is on., 番組の放送時間を調べます。]
      effect: read
      takes:
        programme: [string, Programme, 番組名]
    place_notice:
      about: [Place a small advert., 案内広告を申し込みます。]
      effect: write
      takes:
        headline: [string, Headline, 見出し]
        lines?: [integer, Lines, 行数]
        run_date?: [date, Day it runs, 掲載日]
  requests:
    - ['6月1日から朝刊だけ取りたいんですけど、名前は久保田です。', {subscribe: {reader: 久保田, edition: morning, starting: 2026-06-01}}]
    - [旭町の森本ですけど、新聞が入ってないんですが, {missed_paper: {household: 森本, district: 旭町}}]
    - ['5月10日の新聞を2部ほしいんですけど。', {back_issue: {issue_date: 2026-05-10, num_copies: 2}}]
    - [スピッツのチェリーをリクエストします、ラジオネームはこたつ猫です, {request_song: {song: チェリー, artist: スピッツ, nickname: こたつ猫}}]
    - [朝の音楽館って何時からですか。, {programme_time: {programme: 朝の音楽館}}]
    - [団員募集という見出しで5行の広告を日曜に載せたいです, {place_notice: {headline: 団員募集, lines: 5, run_date: 2026-05-24}}]
    - [あの、なごり雪をかけてほしいんですけど。, {request_song: {song: なごり雪}}]
    - [昨日の新聞って買えますか, {back_issue: {issue_date: 2026-05-19}}]
    - [購読を申し込みたいんですが。, {subscribe: {}}]
    - [吉岡です、朝夕刊、やっぱり電子版で申し込みます。, {subscribe: {reader: 吉岡, edition: digital}}]
    - ['4月3日、いや4月4日の新聞を1部', {back_issue: {issue_date: 2026-04-04, num_copies: 1}}]
    - [中島みゆきの糸、じゃなくて時代をリクエスト。, {request_song: {song: 時代, artist: 中島みゆき}}]
    - [野球中継、あ、落語の時間は何時から, {programme_time: {programme: 落語}}]
    - [見出しは子猫譲ります、3行、違う4行で広告を。, {place_notice: {headline: 子猫譲ります, lines: 4}}]
    - [新聞が届いてません、川村です、栄町、すみません幸町です, {missed_paper: {household: 川村, district: 幸町}}]
    - [今朝の新聞が来てないです。, 名前は大久保です。, {missed_paper: {household: 大久保}}]
    - [リクエストしたいです。, 曲は上を向いて歩こうで。, {request_song: {song: 上を向いて歩こう}}]
    - [少年時代をリクエスト、あと深夜便の放送時間も教えて。, {request_song: {song: 少年時代}}, {programme_time: {programme: 深夜便}}]
    - ['5月1日と5月2日の新聞を1部ずつください。', {back_issue: {issue_date: 2026-05-01, num_copies: 1}}, {back_issue: {issue_date: 2026-05-02, num_copies: 1}}]
    - [毎朝楽しく聞いています。]
    - [新聞、ポストの奥にありました。]
    - [今日のコラムは良かったね]
