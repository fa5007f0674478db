package sender

import "regexp"

// leadingWord matches a state, without the report that some services append to it.
var leadingWord = regexp.MustCompile(`^[A-Za-z]*`)

// outline returns what an answer says of an operation: its states and, if it failed, its errors,
// whose messages pass through hide.
func (a *answer) outline(hide func(string) string) map[string]any {
	shown := map[string]any{}
	status, state := a.operationStatus(), a.provisioningState()
	if !a.ok() || failed(status) || failed(state) {
		var errs []any
		for _, f := range a.faults() {
			e := map[string]any{"code": f.code, "message": hide(f.message)}
			if f.target != "" {
				e["target"] = hide(f.target)
			}
			errs = append(errs, e)
		}
		if len(errs) > 0 {
			shown["error"] = errs[0]
		}
		if len(errs) > 1 {
			errs[0].(map[string]any)["details"] = errs[1:]
		}
	}
	if status != "" {
		shown["status"] = leadingWord.FindString(status)
	}
	if state != "" {
		shown["properties"] = map[string]any{"provisioningState": leadingWord.FindString(state)}
	}
	return shown
}
