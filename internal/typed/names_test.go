package typed

import "testing"

func TestSpell(t *testing.T) {
	for name, want := range map[string][2]string{
		"outboundIPs":           {"outbound_ips", "outboundIPs"},
		"publicIPAddress":       {"public_ip_address", "publicIPAddress"},
		"publicIPv4Prefixes":    {"public_ipv4_prefixes", "publicIPv4Prefixes"},
		"diskMBpsReadWrite":     {"disk_mbps_read_write", "diskMBpsReadWrite"},
		"diskIOPSReadWrite":     {"disk_iops_read_write", "diskIOPSReadWrite"},
		"memoryInGiB":           {"memory_in_gib", "memoryInGiB"},
		"enableNfsV3":           {"enable_nfs_v3", "enableNfsV3"},
		"P2SVpnGateways":        {"p2s_vpn_gateways", "p2sVpnGateways"},
		"AAAARecords":           {"aaaa_records", "aaaaRecords"},
		"ARecords":              {"a_records", "aRecords"},
		"TTL":                   {"ttl", "ttl"},
		"eTag":                  {"etag", "eTag"},
		"vCores":                {"vcores", "vCores"},
		"sha256Hash":            {"sha256_hash", "sha256Hash"},
		"@odata.type":           {"odata_type", "odataType"},
		"rdb-backup-enabled":    {"rdb_backup_enabled", "rdbBackupEnabled"},
		"5qi":                   {"x_5qi", "x5qi"},
		"\"; os.Exit(1) // é\n": {"os_exit_1", "osExit1"},
		"$":                     {"x", "x"},
	} {
		if got := [2]string{Terraform.Spell(name), Pulumi.Spell(name)}; got != want {
			t.Errorf("%q is spelled %q, want %q", name, got, want)
		}
	}
}

func TestResourceName(t *testing.T) {
	for armType, want := range map[string]string{
		"Microsoft.Storage/storageAccounts":                    "storage_account",
		"Microsoft.Storage/storageAccounts/managementPolicies": "storage_account_management_policy",
		"Microsoft.KeyVault/vaults":                            "key_vault",
		"Microsoft.Resources/resourceGroups":                   "resource_group",
		"Microsoft.Network/publicIPAddresses":                  "network_public_ip_address",
		"Microsoft.Network/publicIPPrefixes":                   "network_public_ip_prefix",
		"Microsoft.EventGrid/topics":                           "event_grid_topic",
		"Microsoft.Cache/redis":                                "cache_redis",
		"Microsoft.StorageCache/caches":                        "storage_cache",
		"Microsoft.DBforPostgreSQL/flexibleServers":            "db_for_postgresql_flexible_server",
		"Microsoft.Sql/servers/serverKeys/keys":                "sql_server_key_key",
		"Oracle.Database/autonomousDatabases":                  "oracle_database_autonomous_database",
	} {
		if got := ResourceName(armType); got != want {
			t.Errorf("%s is named %s, want %s", armType, got, want)
		}
	}
}
