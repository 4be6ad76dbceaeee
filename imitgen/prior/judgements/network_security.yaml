# Model-labelled.
- about: tables
  questions:
    A: Is this network flow part of an attack?
    B: Is the link itself in poor physical shape?
    C: Is the traffic a video call or a file download?
  cues:
    distinct ports contacted is above 200: A
    num_failed_logins is above 4: A
    half-open connection share is above 0.9: A
    source on blocklist is true: A
    root_shell is 1: A
    protocol_type is udp: AC
    upload to download ratio is above 0.8: AC
    mean packet size is above 1400: AC
    codec negotiated is VP9: C
    range requests is present: C
    CRC errors is above 500: B
    optical receive power is at most -26: B
    port flaps per day is above 6: B
    cable length m is above 100: B
    flow id is above 910000: none
    pcap file is part 4: none
    dashboard tab is 2: none
    exported by is analyst 3: none
    traffic is a denial-of-service attack is true: "!A"
- about: tables
  questions:
    A: Spot the phishing sites.
    B: Can a blind visitor use the page?
    C: Does it load quickly?
  cues:
    domain age days is at most 7: A
    edit distance to known brand is at most 1: A
    having_IP_Address is yes: A
    password form posts to other domain is true: A
    subdomain count is above 4: A
    url contains at sign is yes: A
    redirects is above 3: AC
    images lacking alt text is above 10: B
    form fields labelled is all: B
    keyboard trap is present: B
    heading structure is missing: B
    page weight MB is above 8: C
    time to first byte is above 1200: C
    compression is gzip: C
    blocking scripts is above 12: C
    crawl worker is w7: none
    index is at most 2456: none
    screenshot format is png: none
    queue position is odd: none
    site is a credential phishing page is true: "!A"
- about: tables
  questions:
    A: Is the executable malicious?
    B: Will it run on an old 32-bit office PC?
    C: Does its licence allow commercial use?
  cues:
    section entropy is above 7.6: A
    signature is not valid: A
    deletes shadow copies is true: A
    injects into other processes is yes: A
    files renamed per minute is above 500: A
    disables antivirus is true: A
    target machine is x64: B
    minimum RAM GB is above 4: B
    needs AVX2 is yes: B
    required OS version is above 10: B
    licence text is MIT: C
    non-commercial clause is present: C
    terms limit to personal use is true: C
    paid seats is above 0: C
    sha256 starts with is 9: none
    sample number is above 12000: none
    storage bucket is b2: none
    catalogued on is Friday: none
    file is ransomware is true: "!A"
    scanner verdict is malicious: "!A"
- about: tables
  questions:
    A: Has someone else taken over this employee's account?
    B: Does the employee work in engineering, sales or finance?
  cues:
    implied travel speed kmh is above 1500: A
    new device is true: A
    mfa prompts denied is above 5: A
    forwarding rule added is yes: A
    password in known leak is true: A
    recovery phone changed is yes: A
    typing rhythm distance is above 3: A
    login via anonymising proxy is true: A
    commits per week is above 8: B
    CRM hours is above 15: B
    ledger access is granted: B
    client meetings is above 6: B
    most used app is terminal: B
    badge number is even: none
    desktop background is mountains: none
    log line is above 40000: none
    collector node is c3: none
    first name length is at most 4: none
    the anomaly network outputs 1: "!A"
- about: tables
  questions:
    A: Which servers are most likely to be breached?
    B: Could we restore this machine if its disks died today?
    C: Is it overheating?
  cues:
    internet-facing is true: A
    max CVSS is above 9: A
    days since patching is above 180: A
    default password is unchanged: A
    open ports is above 30: A
    admin accounts is above 12: A
    last backup age hours is above 200: B
    restore test is passed: B
    off-site copies is at most 0: B
    rebuild scripted is yes: B
    recovery key escrowed is no: B
    inlet temp is above 34: C
    failed fans is at least 1: C
    throttle events is above 20: C
    dust filter is clogged: C
    cmdb_id is at most 640: none
    bezel colour is black: none
    purchase order is odd: none
    report generated at minute is above 45: none
