# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.TestBase/testBaseAccounts
      - Microsoft.TestBase/testBaseAccounts/customImages
      - Microsoft.TestBase/testBaseAccounts/draftPackages
      - Microsoft.TestBase/testBaseAccounts/packages
    reason: It holds uploaded packages or images, or the results of their tests.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.TestBase/testBaseAccounts/actionRequests
      - Microsoft.TestBase/testBaseAccounts/credentials
      - Microsoft.TestBase/testBaseAccounts/customerEvents
      - Microsoft.TestBase/testBaseAccounts/imageDefinitions
      - Microsoft.TestBase/testBaseAccounts/packages/favoriteProcesses
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
