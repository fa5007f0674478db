package standin

import (
	"fmt"
	"strings"
)

// checkPump plays the invented service Contoso.Depot. A pump never shows its note, and has its label in capitals,
// of which no override knows. It is resized only while it is stopped.
func checkPump(existing, body object) *fault {
	p := properties(body)
	if zone, ok := p["zoneName"]; ok {
		p["zone"] = zone
	}
	delete(p, "zoneName")
	delete(p, "note")
	if label, ok := p["label"].(string); ok {
		p["label"] = strings.ToUpper(label)
	}
	if existing == nil {
		p["state"] = "Running"
		return nil
	}
	was := properties(existing)
	switch p["state"] = was["state"]; {
	case p["zone"] != was["zone"], p["fluid"] != was["fluid"]:
		return &fault{400, "PropertyChangeNotAllowed", "The zone and the fluid cannot be changed."}
	case p["size"] != was["size"] && p["state"] != "Stopped":
		return &fault{409, "PumpIsRunning", "Stop the pump before you resize it."}
	}
	return nil
}

// checkTank fills in what a tank shows of itself, and never shows its password.
func checkTank(existing, body object) *fault {
	p := properties(body)
	if existing != nil && at(existing, "properties", "material") != p["material"] {
		return &fault{400, "PropertyChangeNotAllowed", "The material cannot be changed."}
	}
	delete(p, "adminPassword")
	p["endpoint"], p["outboundIPs"], p["lastFilled"] = "https://tank.example", []any{
		"10.0.0.1",
	}, fmt.Sprint(
		p["capacity"],
	)
	if p["sku"] == nil {
		p["sku"] = object{"family": "A", "name": "basic"}
	}
	return nil
}

// checkTimer has a new timer stand still.
func checkTimer(existing, body object) *fault {
	if properties(body)["state"] = "Stopped"; at(existing, "properties", "state") == "Running" {
		return &fault{400, "TimerIsRunning", "Stop the timer first."}
	}
	return nil
}

// inVersion words an answer for an API version. In 2024 a pump's zoneName became its zone, and its legacyMode went.
func inVersion(version string, body object) object {
	p := properties(body)
	if version >= "2024" {
		delete(p, "legacyMode")
	} else if zone, ok := p["zone"]; ok {
		p["zoneName"] = zone
		delete(p, "zone")
	}
	return body
}

// act answers a POST.
func (s *Server) act(id, action string) (int, object, *fault) {
	switch existing := s.resources[key(id)]; {
	case action == "purge" && existing == nil:
	case existing == nil:
		return 0, nil, &fault{404, "ResourceNotFound", "There is no " + id + "."}
	case action == "list":
		return 200, s.view(id), nil
	case action == "listKeys":
		return 200, object{"keys": []any{object{"keyName": "first", "value": "k3y-of-the-tank"}}}, nil
	case action == "stop":
		properties(existing)["state"] = "Stopped"
	case action == "start":
		properties(existing)["state"] = "Running"
	default:
		return 0, nil, &fault{405, "MethodNotAllowed", "The resource has no " + action + "."}
	}
	return 204, nil, nil
}
